/* The figures of time follow the routines' sources; test-sprites holds them to the Z80. */
#include "bal-zx-sprite-images.h"
#include "zx/bal-zx-target.h"

enum {
    ENTRY_TSTATES = 230, /* to find the frame and the place on the screen */
    ROW_TSTATES = 100,   /* to step down a row of cells */
    LINE_TSTATES = 21,
    NARROW_LINE_TSTATES = 10,
    BLANK_BYTE_TSTATES = 11,
    STRIP_TSTATES = 170,
    STRIP_ROW_TSTATES = 45,
    STRIP_LINE_TSTATES = 150, /* with the most shifts, besides its bytes */
    STRIP_BYTE_TSTATES = 39,
    COVER_BYTE_TSTATES = 4,
    MIRROR_LINE_TSTATES = 44,
    MIRROR_BYTE_TSTATES = 98,
    COLOURS_TSTATES = 130,
    COLOUR_ROW_TSTATES = 42,
    COLOUR_TSTATES = 24,
};

static int time_lines(int columns, int rows, int byte_tstates)
{
    int line = columns > 1 ? LINE_TSTATES : NARROW_LINE_TSTATES;
    return rows * BAL_CHAR_SIZE * (line + columns * byte_tstates) + (rows + 1) * ROW_TSTATES;
}

static int time_pass(BalPoint cells, int byte_tstates, gboolean mirrors)
{
    int strips = (cells.x + 1) / 2;
    int line = strips * (STRIP_LINE_TSTATES + mirrors * MIRROR_LINE_TSTATES) +
               cells.x * (byte_tstates + mirrors * MIRROR_BYTE_TSTATES);
    return strips * (STRIP_TSTATES + cells.y * STRIP_ROW_TSTATES) + cells.y * BAL_CHAR_SIZE * line;
}

static int time_pixels(const BalSprite *sprite, BalPoint cells, int columns, gboolean mirrors)
{
    static const int byte_tstates[] = {
        [BAL_DRAW_LD] = 19, [BAL_DRAW_OR] = 31, [BAL_DRAW_XOR] = 31, [BAL_DRAW_MASK] = 44};
    if (!bal_sprite_shifts_as_drawn(sprite))
        return time_lines(columns, cells.y, byte_tstates[sprite->mode]);
    int tstates = time_pass(cells, STRIP_BYTE_TSTATES, mirrors);
    if (sprite->mode == BAL_DRAW_MASK)
        tstates += time_pass(cells, STRIP_BYTE_TSTATES + COVER_BYTE_TSTATES, mirrors);
    if (sprite->mode == BAL_DRAW_LD)
        tstates += ENTRY_TSTATES + time_lines(columns, cells.y, BLANK_BYTE_TSTATES);
    return tstates;
}

BalSpriteCost bal_zx_weigh_sprite(const BalSprite *sprite)
{
    BalSpriteImages *images = bal_sprite_images_new(sprite);
    BalImagePool pool = bal_image_pool_new(BAL_SHARE_MIRRORS);
    BalPooledSprite pooled = bal_image_pool_try(&pool, images);
    bal_image_pool_clear(&pool);
    bal_sprite_images_free(images);

    BalPoint cells = bal_point_to_cell(bal_sprite_get_size(sprite), BAL_CHAR_SIZE);
    int columns = cells.x + (sprite->step < BAL_CHAR_SIZE);
    int tstates = ENTRY_TSTATES + time_pixels(sprite, cells, columns, pooled.mirrors);
    if (sprite->with_colours)
        tstates += COLOURS_TSTATES + (cells.y + 1) * (COLOUR_ROW_TSTATES + columns * COLOUR_TSTATES);
    return (BalSpriteCost){pooled.size, tstates};
}
