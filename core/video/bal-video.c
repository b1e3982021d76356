#include "bal-video.h"

#include <string.h>

guint32 bal_palette_entry_get_rgb(guint16 entry)
{
    guint32 rgb = 0;
    for (int channel = 0; channel < 3; channel++)
        rgb |= (entry >> 4 * channel & 0xf) * G_MAXUINT8 / (BAL_PALETTE_LEVELS - 1) << 8 * channel;
    return rgb;
}

guint32 bal_machine_get_rgb(const BalMachine *machine, int colour)
{
    return machine->has_palette ? bal_palette_entry_get_rgb(machine->palette[colour])
                                : bal_video_for(machine)->get_rgb(colour);
}

/* The eye is keenest for green, and least so for blue. */
int bal_rgb_distance(guint32 rgb, guint32 other)
{
    static const int weights[] = {2, 4, 3};
    int distance = 0;
    for (int channel = 0; channel < 3; channel++) {
        int difference = (int)(rgb >> 8 * channel & 0xff) - (int)(other >> 8 * channel & 0xff);
        distance += weights[channel] * difference * difference;
    }
    return distance;
}

BalImage *bal_picture_to_image(const BalPicture *picture, BalLook look)
{
    BalImage *image = bal_image_new(picture->columns * BAL_CHAR_SIZE, picture->rows * BAL_CHAR_SIZE);
    bal_video_for(picture->machine)->show(picture, look, image);
    return image;
}

gboolean bal_pictures_look_alike(const BalPicture *picture, const BalPicture *other)
{
    g_autoptr(BalImage) image = bal_picture_to_image(picture, BAL_LOOK_NORMAL);
    g_autoptr(BalImage) other_image = bal_picture_to_image(other, BAL_LOOK_NORMAL);
    return image->width == other_image->width && image->height == other_image->height &&
           memcmp(image->pixels, other_image->pixels, sizeof *image->pixels * image->width * image->height) == 0;
}
