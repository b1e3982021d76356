#include "bal-video.h"

#include "bal-zx-video.h"

static const BalVideo *const videos[] = {&bal_zx_video};

const BalVideo *bal_video_for(const BalMachine *machine)
{
    for (gsize i = 0; i < G_N_ELEMENTS(videos); i++)
        if (g_str_equal(videos[i]->name, machine->video))
            return videos[i];
    g_assert_not_reached();
}

BalImage *bal_picture_to_image(const BalPicture *picture, BalLook look)
{
    BalImage *image = bal_image_new(picture->columns * BAL_CHAR_SIZE, picture->rows * BAL_CHAR_SIZE);
    bal_video_for(picture->machine)->show(picture, look, image);
    return image;
}
