#include "bal-screen.h"

BalScreen *bal_screen_new(const BalMachine *machine)
{
    const BalVideo *video = bal_video_for(machine);
    BalScreen *screen = g_malloc0(sizeof *screen + video->memory_size);
    screen->machine = machine;
    screen->video = video;
    return screen;
}

BalScreen *bal_screen_copy(const BalScreen *screen)
{
    return g_memdup2(screen, sizeof *screen + screen->video->memory_size);
}

BalRect bal_screen_get_rect(const BalScreen *screen)
{
    return (BalRect){0, 0, screen->machine->columns, screen->machine->rows};
}

void bal_screen_blit(BalScreen *screen, const BalBlit *blit, int column, int row)
{
    screen->video->blit(screen->memory, blit, column, row, bal_screen_get_rect(screen));
}

void bal_screen_fill(BalScreen *screen, const BalPicture *picture, BalRect part)
{
    g_return_if_fail(picture->columns > 0 && picture->rows > 0);
    const BalBlit blit = {.picture = picture, .mode = BAL_DRAW_LD, .with_colours = TRUE};
    for (int row = part.y; row < part.y + part.height; row += picture->rows)
        for (int column = part.x; column < part.x + part.width; column += picture->columns)
            screen->video->blit(screen->memory, &blit, column, row, part);
}

BalPicture *bal_screen_grab(const BalScreen *screen, BalRect part)
{
    g_return_val_if_fail(part.x >= 0 && part.x + part.width <= screen->machine->columns, NULL);
    g_return_val_if_fail(part.y >= 0 && part.y + part.height <= screen->machine->rows, NULL);
    BalPicture *picture = bal_picture_new(screen->machine, part.width, part.height);
    screen->video->grab(screen->memory, part.x, part.y, picture);
    return picture;
}

BalImage *bal_screen_to_image(const BalScreen *screen, BalRect part, BalLook look)
{
    g_autoptr(BalPicture) picture = bal_screen_grab(screen, part);
    BalImage *image = bal_picture_to_image(picture, look);
    if (screen->sprites.count > 0)
        screen->video->show_sprites(&screen->sprites, screen->machine,
                                    (BalPoint){part.x * BAL_CHAR_SIZE, part.y * BAL_CHAR_SIZE}, look, image);
    return image;
}
