#include "bal-mk1-write-sheets.h"

#include "bal-mk1-world.h"
#include "bal-png.h"
#include "mk1/bal-mk1-sheets.h"
#include "zx/bal-zx-colours.h"

enum { SIDE = BAL_MK1_TILE_SIZE, WHITE = BAL_ZX_HUE | BAL_ZX_BRIGHT };

/* The sheet's own shade of the colour, if it has one. */
static guint32 choose_pixel(const BalImage *sheet, int colour)
{
    static const guint32 levels[] = {0xc8, 0xff, 0x90, 0xb0}; /* by BRIGHT and FLASH */
    for (int y = 0; y < MIN(sheet->height, 3 * SIDE); y++)
        for (int x = 0; x < BAL_MK1_SHEET_WIDTH; x++) {
            guint32 pixel = sheet->pixels[y * sheet->width + x];
            if (colour && bal_pixel_shows(pixel) && bal_mk1_read_colour(pixel) == colour)
                return pixel;
        }
    return BAL_OPAQUE | levels[colour / BAL_ZX_BRIGHT] * ((colour & 1) | (colour & 2) << 15 | (colour & 4) << 6);
}

static gboolean has_changed(const BalTile *was, const BalTile *tile, BalPoint corner)
{
    for (int y = corner.y; y < corner.y + BAL_CHAR_SIZE; y++)
        for (int x = corner.x; x < corner.x + BAL_CHAR_SIZE; x++)
            if (bal_mk1_get_tile_colour(was, x, y) != bal_mk1_get_tile_colour(tile, x, y))
                return TRUE;
    return FALSE;
}

static void paint_cell(BalImage *sheet, BalPoint place, const BalTile *tile, BalPoint corner)
{
    for (int y = corner.y; y < corner.y + BAL_CHAR_SIZE; y++)
        for (int x = corner.x; x < corner.x + BAL_CHAR_SIZE; x++) {
            guint32 *pixel = &sheet->pixels[(place.y + y) * sheet->width + place.x + x];
            int colour = bal_mk1_get_tile_colour(tile, x, y);
            if (bal_mk1_read_colour(*pixel) != colour)
                *pixel = choose_pixel(sheet, colour);
        }
}

GBytes *bal_mk1_write_tiles(const BalWriting *writing, GBytes *old, GError **error)
{
    g_autoptr(BalImage) sheet = bal_png_decode(old, error);
    gboolean is_changed = FALSE;
    for (int number = 0; sheet && number < bal_mk1_count_tiles(sheet); number++)
        for (int cell = 0; cell < 4; cell++) {
            BalPoint corner = {cell % 2 * BAL_CHAR_SIZE, cell / 2 * BAL_CHAR_SIZE};
            const BalTile *tile = bal_mk1_get_tile(writing->project, number);
            if (!has_changed(bal_mk1_get_tile(writing->read, number), tile, corner))
                continue;
            paint_cell(sheet, bal_mk1_locate_tile(number), tile, corner);
            is_changed = TRUE;
        }
    return !sheet ? NULL : is_changed ? bal_png_encode(sheet) : g_bytes_ref(old);
}

static gboolean paint_frame(BalImage *sheet, int number, gboolean is_mask, const BalPicture *picture)
{
    g_autoptr(BalPicture) was = bal_mk1_read_frame(sheet, number, is_mask);
    BalPoint place = bal_mk1_locate_frame(number, is_mask);
    guint32 ink = choose_pixel(sheet, WHITE);
    gboolean is_changed = FALSE;
    for (int i = 0; i < SIDE * SIDE; i++)
        if (bal_picture_get_pixel(was, i % SIDE, i / SIDE))
            ink = sheet->pixels[(place.y + i / SIDE) * sheet->width + place.x + i % SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) {
        int pixel = bal_picture_get_pixel(picture, i % SIDE, i / SIDE);
        if (pixel == bal_picture_get_pixel(was, i % SIDE, i / SIDE))
            continue;
        sheet->pixels[(place.y + i / SIDE) * sheet->width + place.x + i % SIDE] = pixel ? ink : BAL_OPAQUE;
        is_changed = TRUE;
    }
    return is_changed;
}

GBytes *bal_mk1_write_sprites(const BalWriting *writing, GBytes *old, GError **error)
{
    g_autoptr(BalImage) sheet = bal_png_decode(old, error);
    gboolean is_changed = FALSE;
    for (int number = 0; sheet && bal_mk1_holds_sprites(sheet) && number < BAL_MK1_FRAMES; number++) {
        const BalFrame *frame = bal_mk1_get_frame(writing->project, number);
        is_changed |= frame && paint_frame(sheet, number, FALSE, frame->picture);
        is_changed |= frame && paint_frame(sheet, number, TRUE, frame->mask);
    }
    return !sheet ? NULL : is_changed ? bal_png_encode(sheet) : g_bytes_ref(old);
}
