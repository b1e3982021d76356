#include "bal-sprite-draw.h"

#include <string.h>

static BalPicture *shift_picture(const BalPicture *picture, int pixels, int filler)
{
    BalPicture *wider = bal_picture_new(picture->machine, picture->columns + 1, picture->rows);
    for (int y = 0; y < picture->rows * BAL_CHAR_SIZE; y++)
        for (int x = 0; x < wider->columns * BAL_CHAR_SIZE; x++) {
            gboolean inside = x >= pixels && x - pixels < picture->columns * BAL_CHAR_SIZE;
            bal_picture_set_pixel(wider, x, y, inside ? bal_picture_get_pixel(picture, x - pixels, y) : filler);
        }
    for (int row = 0; row < wider->rows; row++)
        for (int column = 0; column < wider->columns; column++)
            memcpy(&wider->bytes[bal_picture_colours_at(wider, column, row)],
                   &picture->bytes[bal_picture_colours_at(picture, MIN(column, picture->columns - 1), row)],
                   picture->machine->colour_bytes_per_char);
    return wider;
}

BalFrame *bal_frame_shift(const BalFrame *frame, int pixels)
{
    if (pixels == 0)
        return bal_value_ref(frame);
    g_autoptr(BalPicture) picture = shift_picture(frame->picture, pixels, 0);
    g_autoptr(BalPicture) mask = shift_picture(frame->mask, pixels, 1);
    return bal_frame_new(frame->value.id, picture, mask);
}

BalPlacedSprite bal_sprite_place(const BalSprite *sprite, int frame, BalPoint at)
{
    BalPoint cell = bal_point_to_cell(at, BAL_CHAR_SIZE);
    int pixels = (at.x - cell.x * BAL_CHAR_SIZE) / sprite->step * sprite->step;
    BalFrame *shifted = bal_frame_shift(bal_list_get(sprite->frames, frame), pixels);
    BalBlit blit = {shifted->picture, shifted->mask, sprite->mode, sprite->with_colours, at.y - cell.y * BAL_CHAR_SIZE};
    return (BalPlacedSprite){shifted, blit, cell};
}

void bal_placed_sprite_clear(BalPlacedSprite *placed)
{
    bal_value_set(&placed->shifted, NULL);
}

BalScreen *bal_render_frame(const BalPicture *frame)
{
    BalScreen *screen = bal_screen_new(frame->machine);
    if (screen->video->put_sprite)
        screen->video->put_sprite(&screen->sprites, frame, (BalPoint){0, 0});
    else
        bal_screen_blit(screen, &(BalBlit){.picture = frame, .with_colours = TRUE}, 0, 0);
    return screen;
}

void bal_draw_sprite(BalScreen *screen, const BalSprite *sprite, int frame, BalPoint at)
{
    if (screen->video->put_sprite) {
        screen->video->put_sprite(&screen->sprites, bal_list_at(BalFrame, sprite->frames, frame)->picture, at);
        return;
    }
    g_auto(BalPlacedSprite) placed = bal_sprite_place(sprite, frame, at);
    bal_screen_blit(screen, &placed.blit, placed.cell.x, placed.cell.y);
}
