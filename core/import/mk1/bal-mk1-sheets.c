#include "bal-mk1-sheets.h"

#include "mappy/bal-mappy.h"
#include "zx/bal-zx-colours.h"
#include "zx/bal-zx-picture.h"

enum { SIDE = BAL_MK1_TILE_SIZE, CELLS = SIDE / BAL_CHAR_SIZE, COLUMNS = BAL_MK1_SHEET_WIDTH / SIDE };

/* Where each range of a channel begins. */
enum { FLASHING = 128, FLASHING_BRIGHT = 160, NORMAL = 192, BRIGHT = 240 };

int bal_mk1_read_colour(guint32 pixel)
{
    static const int shifts[] = {0, 16, 8}; /* blue, red, green */
    int colour = 0;
    for (int bit = 0; bit < (int)G_N_ELEMENTS(shifts); bit++) {
        guint8 level = pixel >> shifts[bit];
        if (level >= FLASHING)
            colour |= 1 << bit | (level < NORMAL ? BAL_ZX_FLASH : 0) |
                      (level >= BRIGHT || (level >= FLASHING_BRIGHT && level < NORMAL) ? BAL_ZX_BRIGHT : 0);
    }
    return colour;
}

int bal_mk1_count_tiles(const BalImage *sheet)
{
    return sheet->width < BAL_MK1_SHEET_WIDTH ? 0 : MIN(sheet->height / SIDE * COLUMNS, BAL_MK1_TILES);
}

gboolean bal_mk1_holds_sprites(const BalImage *sheet)
{
    return sheet->width >= BAL_MK1_SHEET_WIDTH && sheet->height >= 2 * SIDE;
}

BalPoint bal_mk1_locate_tile(int number)
{
    return (BalPoint){number % COLUMNS * SIDE, number / COLUMNS * SIDE};
}

BalPoint bal_mk1_locate_frame(int number, gboolean is_mask)
{
    return bal_mk1_locate_tile(2 * number + is_mask);
}

/* Its colours are those of the first pixel and of the last that differs. */
static void read_cell(const guint32 *pixels, int stride, const BalMk1Script *script, guint8 *cell)
{
    int colours[BAL_CHAR_SIZE * BAL_CHAR_SIZE];
    int last = bal_mk1_read_colour(*pixels);
    for (int i = 0; i < (int)G_N_ELEMENTS(colours); i++) {
        colours[i] = bal_mk1_read_colour(pixels[i / BAL_CHAR_SIZE * stride + i % BAL_CHAR_SIZE]);
        last = colours[i] != colours[0] ? colours[i] : last;
    }
    int one = colours[0] & BAL_ZX_HUE;
    int other = last & BAL_ZX_HUE;
    if (one == other)
        other = one == script->usual_ink ? 0 : script->usual_ink;
    int ink = script->is_inverted ? MIN(one, other) : MAX(one, other);
    int paper = one + other - ink;
    cell[BAL_CHAR_SIZE] = ((colours[0] | last) & ~BAL_ZX_HUE) | paper << BAL_ZX_PAPER_SHIFT | ink;
    for (int i = 0; i < (int)G_N_ELEMENTS(colours); i++)
        cell[i / BAL_CHAR_SIZE] = cell[i / BAL_CHAR_SIZE] << 1 | ((colours[i] & BAL_ZX_HUE) == ink);
}

BalPicture *bal_mk1_read_tile(const BalImage *sheet, int number, const BalMk1Script *script)
{
    BalPicture *picture = bal_zx_picture_new(CELLS, CELLS);
    BalPoint at = bal_mk1_locate_tile(number);
    for (int row = 0; row < CELLS; row++)
        for (int column = 0; column < CELLS; column++) {
            guint8 cell[BAL_ZX_CELL_BYTES] = {0};
            read_cell(sheet->pixels + (at.y + row * BAL_CHAR_SIZE) * sheet->width + at.x + column * BAL_CHAR_SIZE,
                      sheet->width, script, cell);
            bal_zx_picture_set_cell(picture, column, row, cell);
        }
    return picture;
}

BalPicture *bal_mk1_read_frame(const BalImage *sheet, int number, gboolean is_mask)
{
    BalPicture *picture = bal_zx_picture_new(CELLS, CELLS);
    BalPoint at = bal_mk1_locate_frame(number, is_mask);
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            bal_picture_set_pixel(picture, x, y,
                                  (sheet->pixels[(at.y + y) * sheet->width + at.x + x] & ~BAL_OPAQUE) != 0);
    return picture;
}
