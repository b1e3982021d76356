/* A true-colour image: what a machine shows, or what a PNG holds. */
#pragma once

#include <glib.h>

#define BAL_OPAQUE 0xff000000u

typedef struct {
    int width, height;
    guint32 pixels[]; /* 0xAARRGGBB by rows, not premultiplied */
} BalImage;

/* Transparent. */
BalImage *bal_image_new(int width, int height);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BalImage, g_free)
