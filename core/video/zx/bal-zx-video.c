#include "bal-zx-video.h"

#include "bal-zx-snap.h"

#include <glib/gi18n.h>
#include <string.h>

enum { COLUMNS = 32, PIXEL_BYTES = 6144, ATTRIBUTE_BYTES = 768 };
enum { WHITE = 7 };

/* bit:  12 11 | 10  9  8 |  7  6  5 | 4 3 2 1 0
 *       y7 y6 | y2 y1 y0 | y5 y4 y3 |  column    */
static int pixel_address(int column, int y)
{
    return (y & 0xc0) << 5 | (y & 0x07) << 8 | (y & 0x38) << 2 | column;
}

static int attribute_address(int column, int row)
{
    return PIXEL_BYTES + row * COLUMNS + column;
}

/* One line of `count` bytes, from `offset` in the picture. */
static void combine(const BalBlit *blit, int offset, guint8 *screen, int count)
{
    const guint8 *graphic = blit->picture->bytes + offset;
    BalDrawMode mode = blit->mode;
    for (int x = 0; x < count; x++)
        if (mode == BAL_DRAW_OR)
            screen[x] |= graphic[x];
        else if (mode == BAL_DRAW_XOR)
            screen[x] ^= graphic[x];
        else if (mode == BAL_DRAW_MASK)
            screen[x] = (screen[x] & blit->mask->bytes[offset + x]) | graphic[x];
        else
            screen[x] = graphic[x];
}

static void zx_blit(guint8 *memory, const BalBlit *blit, int column, int row, BalRect clip)
{
    const BalPicture *picture = blit->picture;
    int columns = picture->columns;
    int left = MAX(column, clip.x);
    int count = MIN(column + columns, clip.x + clip.width) - left;
    int top = row * BAL_CHAR_SIZE + blit->drop;
    int bottom = MIN(top + picture->rows * BAL_CHAR_SIZE, (clip.y + clip.height) * BAL_CHAR_SIZE);

    for (int y = MAX(top, clip.y * BAL_CHAR_SIZE); count > 0 && y < bottom; y++) {
        combine(blit, (y - top) * columns + left - column, memory + pixel_address(left, y), count);
        if ((y != top && y % BAL_CHAR_SIZE != 0) || !blit->with_colours)
            continue;
        int colours = bal_picture_colours_at(picture, left - column, MIN(y / BAL_CHAR_SIZE - row, picture->rows - 1));
        for (int x = 0; x < count; x++)
            memory[attribute_address(left + x, y / BAL_CHAR_SIZE)] = picture->bytes[colours + x];
    }
}

static void zx_grab(const guint8 *memory, int column, int row, BalPicture *picture)
{
    int columns = picture->columns;
    for (int y = 0; y < picture->rows * BAL_CHAR_SIZE; y++)
        memcpy(picture->bytes + y * columns, memory + pixel_address(column, row * BAL_CHAR_SIZE + y), columns);
    for (int y = 0; y < picture->rows; y++)
        memcpy(picture->bytes + bal_picture_colours_at(picture, 0, y), memory + attribute_address(column, row + y),
               columns);
}

static int ink_of(guint8 attribute)
{
    return (attribute & BAL_ZX_HUE) | (attribute & BAL_ZX_BRIGHT ? BAL_ZX_BRIGHT_COLOUR : 0);
}

static int paper_of(guint8 attribute)
{
    return attribute >> BAL_ZX_PAPER_SHIFT & (BAL_ZX_HUE | BAL_ZX_BRIGHT_COLOUR);
}

static void zx_show(const BalPicture *picture, BalLook look, BalImage *image)
{
    guint32 *pixel = image->pixels;
    for (int y = 0; y < image->height; y++) {
        for (int column = 0; column < picture->columns; column++) {
            guint8 attribute = look == BAL_LOOK_PIXELS_ONLY
                                   ? WHITE | BAL_ZX_BRIGHT
                                   : picture->bytes[bal_picture_colours_at(picture, column, y / BAL_CHAR_SIZE)];
            const guint32 colours[] = {BAL_OPAQUE | bal_zx_get_rgb(paper_of(attribute)),
                                       BAL_OPAQUE | bal_zx_get_rgb(ink_of(attribute))};
            guint8 bits = picture->bytes[y * picture->columns + column];
            if (look == BAL_LOOK_FLASHED && attribute & BAL_ZX_FLASH)
                bits = ~bits;
            for (int bit = 7; bit >= 0; bit--)
                *pixel++ = colours[bits >> bit & 1];
        }
    }
}

static BalColourPair zx_read_pair(guint8 attribute)
{
    return (BalColourPair){ink_of(attribute), paper_of(attribute)};
}

static guint8 zx_write_pair(BalColourPair pair)
{
    return bal_zx_attribute(pair.ink, pair.paper);
}

static void zx_set_colours(BalPicture *picture, int ink, int paper)
{
    memset(picture->bytes + bal_picture_pixel_bytes(picture), bal_zx_attribute(ink, paper),
           bal_picture_colour_bytes(picture));
}

static void zx_dim(BalPicture *picture)
{
    guint8 *attributes = picture->bytes + bal_picture_pixel_bytes(picture);
    for (int i = 0; i < bal_picture_colour_bytes(picture); i++)
        attributes[i] &= ~BAL_ZX_BRIGHT;
}

/* The hues rise in brightness with their numbers, so each step lowers the brightest that is allowed. */
static void zx_fade(BalPicture *picture, int steps)
{
    guint8 *attributes = picture->bytes + bal_picture_pixel_bytes(picture);
    int brightest = WHITE - steps;
    for (int i = 0; i < bal_picture_colour_bytes(picture); i++)
        attributes[i] = (attributes[i] & (BAL_ZX_FLASH | BAL_ZX_BRIGHT)) | MIN(attributes[i] & BAL_ZX_HUE, brightest) |
                        MIN(attributes[i] >> BAL_ZX_PAPER_SHIFT & BAL_ZX_HUE, brightest) << BAL_ZX_PAPER_SHIFT;
}

static const char *zx_get_colour_name(int colour)
{
    static const char *const names[] = {
        N_("black"),        N_("blue"),        N_("red"),           N_("magenta"),
        N_("green"),        N_("cyan"),        N_("yellow"),        N_("white"),
        N_("bright black"), N_("bright blue"), N_("bright red"),    N_("bright magenta"),
        N_("bright green"), N_("bright cyan"), N_("bright yellow"), N_("bright white"),
    };
    return _(names[colour]);
}

static char *zx_describe_colours(const BalPicture *picture, BalPoint at)
{
    guint8 attribute = picture->bytes[bal_picture_locate_colours(picture, at.x, at.y)];
    /* Translators: ink, paper, and the attribute byte, as in "bright red on black ($42)". */
    const char *format = attribute & BAL_ZX_FLASH ? _("%s on %s, flashing ($%02X)") : _("%s on %s ($%02X)");
    return g_strdup_printf(format, zx_get_colour_name(ink_of(attribute)),
                           zx_get_colour_name(paper_of(attribute) & BAL_ZX_HUE), attribute);
}

const BalVideo bal_zx_video = {
    .name = "zx",
    .screen_suffix = ".scr",
    .memory_size = PIXEL_BYTES + ATTRIBUTE_BYTES,
    .flash_milliseconds = 16 * 1000 / 50,
    .fields = {{N_("Ink"), 0, 8}, {N_("Paper"), BAL_ZX_PAPER_SHIFT, 8}, {N_("Bright"), 6, 2}, {N_("Flash"), 7, 2}},
    .field_count = 4,
    .blit = zx_blit,
    .grab = zx_grab,
    .show = zx_show,
    .read_pair = zx_read_pair,
    .write_pair = zx_write_pair,
    .set_colours = zx_set_colours,
    .dim = zx_dim,
    .fade = zx_fade,
    .snap = bal_zx_snap,
    .keep_choices = bal_zx_keep_choices,
    .get_rgb = bal_zx_get_rgb,
    .get_colour_name = zx_get_colour_name,
    .describe_colours = zx_describe_colours,
};
