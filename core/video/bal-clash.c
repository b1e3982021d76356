#include "bal-clash.h"

static BalImage *show_cell(const BalScreen *screen, BalPoint cell)
{
    return bal_screen_to_image(screen, (BalRect){cell.x, cell.y, 1, 1}, BAL_LOOK_NORMAL);
}

/* The sprite drawn three ways, which differ only in whose colours they use. */
typedef struct {
    const BalScreen *shown, *in_scenery_colours, *in_own_colours;
} Drawings;

static BalClashKind find_clash(const Drawings *drawings, const BalBlit *sprite, BalPoint cell, BalPoint sprite_cell)
{
    g_autoptr(BalImage) shown = show_cell(drawings->shown, cell);
    g_autoptr(BalImage) scenery = show_cell(drawings->in_scenery_colours, cell);
    g_autoptr(BalImage) own = show_cell(drawings->in_own_colours, cell);
    BalClashKind kinds = 0;

    for (int i = 0; i < BAL_CHAR_SIZE * BAL_CHAR_SIZE; i++) {
        gboolean is_sprite = bal_picture_get_pixel(sprite->picture, sprite_cell.x * BAL_CHAR_SIZE + i % BAL_CHAR_SIZE,
                                                   sprite_cell.y * BAL_CHAR_SIZE + i / BAL_CHAR_SIZE);
        if (shown->pixels[i] != (is_sprite ? own : scenery)->pixels[i])
            kinds |= is_sprite ? BAL_CLASH_SPRITE : BAL_CLASH_SCENERY;
    }
    return kinds;
}

static BalScreen *draw_on_copy(const BalScreen *screen, BalBlit sprite, gboolean with_colours, int column, int row)
{
    BalScreen *copy = bal_screen_copy(screen);
    sprite.with_colours = with_colours;
    bal_screen_blit(copy, &sprite, column, row);
    return copy;
}

GArray *bal_clash_draw(BalScreen *screen, const BalBlit *sprite, int column, int row)
{
    g_autoptr(BalScreen) in_scenery_colours = draw_on_copy(screen, *sprite, FALSE, column, row);
    g_autoptr(BalScreen) in_own_colours = draw_on_copy(screen, *sprite, TRUE, column, row);
    const Drawings drawings = {screen, in_scenery_colours, in_own_colours};
    bal_screen_blit(screen, sprite, column, row);

    GArray *clashes = g_array_new(FALSE, FALSE, sizeof(BalClash));
    int right = MIN(column + sprite->picture->columns, screen->machine->columns);
    int bottom = MIN(row + sprite->picture->rows, screen->machine->rows);
    for (int y = MAX(row, 0); y < bottom; y++)
        for (int x = MAX(column, 0); x < right; x++) {
            BalClash clash = {.cell = {x, y}};
            clash.kinds = find_clash(&drawings, sprite, clash.cell, (BalPoint){x - column, y - row});
            if (clash.kinds)
                g_array_append_val(clashes, clash);
        }
    return clashes;
}
