/* Tables of the VDP in files of their own: patterns in a .chr with their colours in a .clr, and names. */
#include "bal-import-build.h"
#include "bal-msx-files.h"
#include "bal-msx-screen.h"
#include "mappy/bal-mappy.h"
#include "msx/bal-msx-vram.h"

#include <glib/gi18n.h>

enum { MOST_PATTERNS = BAL_MSX_THIRDS * BAL_PATTERN_COUNT, WHITE_ON_BLACK = 0xf1, BSAVE_START_AT = 1 };

static void skip_header(BalSource *source)
{
    int header = source->size % BAL_CHAR_SIZE ? bal_map_measure_disk_header(source) : 0;
    source->data += header;
    source->size -= header;
}

static gboolean read_colours(const BalSource *source, const char *path, BalMsxScreen *screen, BalVram *vram,
                             GError **error)
{
    g_auto(BalSource) colours = {0};
    if (!bal_source_open(&colours, path, source->options, source->report, error))
        return FALSE;
    skip_header(&colours);
    gsize lines = (gsize)screen->pattern_count * BAL_CHAR_SIZE;
    gsize groups = bal_divide_up(screen->pattern_count, BAL_GROUP_SIZE);
    if (colours.size != lines &&
        (screen->has_thirds || (colours.size != groups && colours.size != BAL_PATTERN_COUNT / BAL_GROUP_SIZE))) {
        g_autofree char *name = g_filename_display_basename(path);
        return bal_fail(error, BAL_ERROR_INVALID, _("its patterns take %d bytes of colours, and %s has %d"), (int)lines,
                        name, (int)colours.size);
    }
    memcpy(vram->bytes + BAL_MSX_COLOURS, colours.data, colours.size);
    source->report->machine = screen->machine =
        bal_machine_find(colours.size == lines ? "msx-screen2" : "msx-screen1", NULL);
    return TRUE;
}

static gboolean chr_recognises(const BalSource *source)
{
    return bal_source_has_suffix(source, ".chr");
}

static gboolean chr_read(const BalSource *source, BalImported *imported, GError **error)
{
    BalSource patterns = *source;
    skip_header(&patterns);
    if (patterns.size == 0 || patterns.size % BAL_CHAR_SIZE || patterns.size / BAL_CHAR_SIZE > MOST_PATTERNS)
        return bal_fail(error, BAL_ERROR_INVALID, _("its %d bytes are not from 1 to %d patterns of 8 bytes"),
                        (int)patterns.size, MOST_PATTERNS);
    int count = (int)patterns.size / BAL_CHAR_SIZE;
    g_autoptr(BalVram) vram = g_new0(BalVram, 1);
    memcpy(vram->bytes, patterns.data, patterns.size);
    BalMsxScreen screen = {bal_machine_find("msx-screen2", NULL), vram->bytes, count, count > BAL_PATTERN_COUNT, NULL};

    g_autofree char *path = bal_find_sibling(source->path, ".clr");
    if (path && !read_colours(source, path, &screen, vram, error))
        return FALSE;
    if (!path) {
        memset(vram->bytes + BAL_MSX_COLOURS, WHITE_ON_BLACK, patterns.size);
        bal_note(source, _("no .clr of the same name is beside it, so it is white on black"));
    }
    return bal_msx_screen_read(source, &screen, imported, error);
}

const BalImporter bal_chr_importer = {N_("MSX patterns"), BAL_TAKES_TILE_SIZE, chr_recognises, chr_read};

/* No Spectrum screen has a BSAVE header, so a .scr that has one is this too. */
static gboolean name_table_recognises(const BalSource *source)
{
    int header = bal_map_measure_disk_header(source);
    gsize size = source->size - header;
    if (size == 0 || size % BAL_NAME_COLUMNS || size / BAL_NAME_COLUMNS > BAL_NAME_ROWS)
        return FALSE;
    if (header == BAL_BSAVE_BYTES && bal_source_has_suffix(source, ".scr"))
        return TRUE;
    return !source->options->map_width && !bal_source_has_suffix(source, ".map") &&
           (bal_source_has_suffix(source, ".nam") ||
            (header == BAL_BSAVE_BYTES && bal_read_u16(source->data + BSAVE_START_AT) == BAL_MSX_NAMES));
}

static gboolean name_table_read(const BalSource *source, BalImported *imported, GError **error)
{
    int header = bal_map_measure_disk_header(source);
    int count = (int)source->size - header;
    int width = source->options->map_width ? source->options->map_width : BAL_NAME_COLUMNS;
    if (count % width)
        return bal_fail(error, BAL_ERROR_INVALID, _("its %d cells are not whole rows of %d; check --map-width"), count,
                        width);
    int height = count / width;
    if (!bal_map_read_cells(source, &(BalMapHeader){{width, height}, header, 1, 1}, imported, error))
        return FALSE;
    /* The tiles' file may name SCREEN 1. */
    gboolean is_begun = bal_imported_begin(source, imported, (BalPlayArea){BAL_CHAR_SIZE, width, height, 0, 0}, error);
    if (!source->report->machine)
        source->report->machine = bal_machine_find("msx-screen2", NULL);
    return is_begun;
}

const BalImporter bal_name_table_importer = {
    N_("MSX name table"), BAL_TAKES_ROOM_SIZE | BAL_TAKES_MAP_WIDTH | BAL_TAKES_EMPTY_ID | BAL_TAKES_FIRST_ID,
    name_table_recognises, name_table_read};
