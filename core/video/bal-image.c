#include "bal-image.h"

BalImage *bal_image_new(int width, int height)
{
    BalImage *image = g_malloc0(sizeof *image + sizeof *image->pixels * width * height);
    image->width = width;
    image->height = height;
    return image;
}
