#include "bal-screen-file.h"

#include "bal-error.h"
#include "bal-lettering.h"
#include "bal-png.h"
#include "msx/bal-msx-vram.h"

#include <glib/gi18n.h>
#include <string.h>

enum { COLUMNS = 32, THIRD_ROWS = 8, THIRD_CELLS = COLUMNS * THIRD_ROWS, PATTERN_FILE_BYTES = 0x3800 };

static BalScreen *draw(const BalScreenArt *art)
{
    BalScreen *screen = bal_screen_new(art->picture->machine);
    bal_draw_screen_art(screen, art);
    return screen;
}

static GBytes *encode_png(const BalScreenArt *art)
{
    g_autoptr(BalImage) image = bal_picture_to_image(art->picture, BAL_LOOK_NORMAL);
    image->height = MIN(image->height, art->picture->machine->lines - art->corner.y * BAL_CHAR_SIZE);
    return bal_png_encode(image);
}

static void get_lines(const BalPicture *picture, int cell, guint8 *lines)
{
    for (int line = 0; line < BAL_CHAR_SIZE; line++)
        lines[line] = picture->bytes[(cell / COLUMNS * BAL_CHAR_SIZE + line) * COLUMNS + cell % COLUMNS];
}

/* Whole thirds lie as on the display, and other whole rows cell by cell. Anything narrower needs the whole display. */
static GBytes *encode_scr(const BalScreenArt *art)
{
    const BalPicture *picture = art->picture;
    if (picture->columns == COLUMNS && picture->rows % THIRD_ROWS) {
        guint8 *cells = g_memdup2(picture->bytes, bal_picture_all_bytes(picture));
        for (int cell = 0; cell < COLUMNS * picture->rows; cell++)
            get_lines(picture, cell, cells + cell * BAL_CHAR_SIZE);
        return g_bytes_new_take(cells, bal_picture_all_bytes(picture));
    }
    g_autoptr(BalScreen) screen = draw(art);
    if (picture->columns < COLUMNS)
        return g_bytes_new(screen->memory, screen->video->memory_size);

    bal_screen_fill(screen, picture, bal_screen_get_rect(screen));
    GByteArray *file = g_byte_array_append(g_byte_array_new(), screen->memory, bal_picture_pixel_bytes(picture));
    g_byte_array_append(file, picture->bytes + bal_picture_pixel_bytes(picture), bal_picture_colour_bytes(picture));
    return g_byte_array_free_to_bytes(file);
}

static BalPicture *fill_display(const BalScreenArt *art)
{
    g_autoptr(BalScreen) screen = draw(art);
    return bal_screen_grab(screen, bal_screen_get_rect(screen));
}

static GBytes *encode_sc2(const BalScreenArt *art)
{
    g_autoptr(BalPicture) display = fill_display(art);
    guint8 *file = bal_bsave_new(PATTERN_FILE_BYTES);
    guint8 *vram = file + BAL_BSAVE_BYTES;
    for (int cell = 0; cell < COLUMNS * display->rows; cell++) {
        get_lines(display, cell, vram + cell * BAL_CHAR_SIZE);
        vram[BAL_MSX_NAMES + cell] = cell % THIRD_CELLS;
    }
    memcpy(vram + BAL_MSX_COLOURS, display->bytes + bal_picture_pixel_bytes(display),
           bal_picture_colour_bytes(display));
    return g_bytes_new_take(file, BAL_BSAVE_BYTES + PATTERN_FILE_BYTES);
}

/* The pattern that is, or now becomes, those lines in a group of those colours; or -1. */
static int find_pattern(guint8 *vram, int *counts, const guint8 *lines, guint8 colours)
{
    for (int group = 0; group < BAL_PATTERN_COUNT / BAL_GROUP_SIZE; group++) {
        if (counts[group] > 0 && vram[BAL_MSX_COLOURS + group] != colours)
            continue;
        vram[BAL_MSX_COLOURS + group] = colours;
        for (int i = 0; i < BAL_GROUP_SIZE; i++) {
            int pattern = group * BAL_GROUP_SIZE + i;
            if (i == counts[group]) {
                memcpy(vram + pattern * BAL_CHAR_SIZE, lines, BAL_CHAR_SIZE);
                counts[group]++;
            }
            if (memcmp(vram + pattern * BAL_CHAR_SIZE, lines, BAL_CHAR_SIZE) == 0)
                return pattern;
        }
    }
    return -1;
}

static GBytes *encode_sc1(const BalScreenArt *art, GError **error)
{
    g_autoptr(BalPicture) display = fill_display(art);
    g_autofree guint8 *file = bal_bsave_new(PATTERN_FILE_BYTES);
    guint8 *vram = file + BAL_BSAVE_BYTES;
    int counts[BAL_PATTERN_COUNT / BAL_GROUP_SIZE] = {0};
    for (int cell = 0; cell < COLUMNS * display->rows; cell++) {
        guint8 lines[BAL_CHAR_SIZE];
        get_lines(display, cell, lines);
        int pattern = find_pattern(vram, counts, lines, display->bytes[bal_picture_pixel_bytes(display) + cell]);
        if (pattern < 0) {
            g_set_error(error, BAL_ERROR, BAL_ERROR_LIMIT,
                        _("the screen has more different cells than the patterns of SCREEN 1 hold; save it as PNG"));
            return NULL;
        }
        vram[BAL_MSX_NAMES + cell] = (guint8)pattern;
    }
    return g_bytes_new_take(g_steal_pointer(&file), BAL_BSAVE_BYTES + PATTERN_FILE_BYTES);
}

static GBytes *encode_sc5(const BalScreenArt *art)
{
    enum { SIZE = BAL_MSX_PALETTE + BAL_MSX_PALETTE_BYTES };
    g_autoptr(BalPicture) display = fill_display(art);
    guint8 *file = bal_bsave_new(SIZE);
    memcpy(file + BAL_BSAVE_BYTES, display->bytes, (gsize)display->machine->lines * bal_picture_line_bytes(display));
    bal_msx_encode_palette(display->machine, file + BAL_BSAVE_BYTES + BAL_MSX_PALETTE);
    return g_bytes_new_take(file, BAL_BSAVE_BYTES + SIZE);
}

GBytes *bal_screen_file_encode(const BalScreenArt *art, const char *name, GError **error)
{
    const char *suffix = bal_video_for(art->picture->machine)->screen_suffix;
    g_autofree char *lower = g_ascii_strdown(name, -1);
    if (g_str_has_suffix(lower, ".png"))
        return encode_png(art);
    if (!g_str_has_suffix(lower, suffix)) {
        g_set_error(error, BAL_ERROR, BAL_ERROR_INVALID, _("the name must end in .png or %s"), suffix);
        return NULL;
    }
    return g_str_equal(suffix, ".scr")   ? encode_scr(art)
           : g_str_equal(suffix, ".sc1") ? encode_sc1(art, error)
           : g_str_equal(suffix, ".sc2") ? encode_sc2(art)
                                         : encode_sc5(art);
}
