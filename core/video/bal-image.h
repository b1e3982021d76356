/* A true-colour image: what a machine shows, or what a PNG holds. */
#pragma once

#include <glib.h>

#define BAL_OPAQUE 0xff000000u

/* Machines have no half tones, so a pixel that is more transparent than not is a hole. */
static inline gboolean bal_pixel_shows(guint32 pixel)
{
    return pixel >> 31;
}

typedef struct {
    int width, height;
    guint32 pixels[]; /* 0xAARRGGBB by rows, not premultiplied */
} BalImage;

static inline gboolean bal_image_has_holes(const BalImage *image)
{
    for (int i = 0; i < image->width * image->height; i++)
        if (!bal_pixel_shows(image->pixels[i]))
            return TRUE;
    return FALSE;
}

/* Transparent. */
BalImage *bal_image_new(int width, int height);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BalImage, g_free)
