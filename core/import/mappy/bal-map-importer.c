/* A headerless map, as Mappy saves it for MK1 games: a byte a tile, by rows over the whole world. */
#include "bal-mappy.h"

#include <glib/gi18n.h>

enum { MOST_SAMPLES = 100 * 1000, MOST_ROOMS_ACROSS = 256 };

static gboolean map_recognises(const BalSource *source)
{
    /* A map of only high numbers passes for text, but has stray control characters or no digit. */
    if (bal_source_has_suffix(source, ".map"))
        return !bal_source_matches(source, "\\A[^\\x0e-\\x19]*+\\z") || !bal_source_matches(source, "\\d");
    /* Such a file that is not plain text is UTF-16 or tokenised, and its bytes are not cells. */
    static const char *const text_suffixes[] = {".csv", ".tsv", ".txt", ".asm", ".inc", ".bas", ".c", ".h"};
    for (gsize i = 0; i < G_N_ELEMENTS(text_suffixes); i++)
        if (bal_source_has_suffix(source, text_suffixes[i]))
            return FALSE;
    return source->options->map_width && !bal_source_is_text(source);
}

void bal_mappy_assume_room_size(const BalSource *source, const BalLayout *map, BalPlayArea *said)
{
    const BalImportOptions *options = source->options;
    int tile_size = said->tile_size ? said->tile_size : bal_import_options_get_area(options).tile_size;
    if (said->width || options->into || options->room_width || options->as == BAL_AS_TILES ||
        tile_size != BAL_MK1_TILE_SIZE || map->width % BAL_MK1_ROOM_WIDTH || map->height % BAL_MK1_ROOM_HEIGHT)
        return;
    said->width = BAL_MK1_ROOM_WIDTH;
    said->height = BAL_MK1_ROOM_HEIGHT;
    bal_note(source, _("it gives no room size, so rooms are %dx%d as in MK1 games; for another, use --room-size"),
             said->width, said->height);
}

static BalPoint measure_by_ene(const BalSource *ene, BalPlayArea *said)
{
    if (ene->size < BAL_ENE_HEADER_BYTES)
        return (BalPoint){0, 0};
    const guint8 *sizes = ene->data + BAL_ENE_SIZES_AT;
    said->width = sizes[2];
    said->height = sizes[3];
    return (BalPoint){sizes[0] * said->width, sizes[1] * said->height};
}

static BalPoint measure_by_fmp(const BalSource *fmp, BalPlayArea *said)
{
    return bal_fmp_get_map_size(fmp);
}

/* 0 unless a file beside the map describes one of just its length. */
static int ask_siblings(const BalSource *source, BalPlayArea *said)
{
    static const struct {
        const char *suffix;
        BalPoint (*measure)(const BalSource *sibling, BalPlayArea *said);
    } kinds[] = {{".ene", measure_by_ene}, {".fmp", measure_by_fmp}};

    for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++) {
        g_autofree char *path = bal_find_sibling(source->path, kinds[i].suffix);
        g_auto(BalSource) sibling = {0};
        BalPlayArea area = {0};
        if (!path || !bal_source_open(&sibling, path, source->options, source->report, NULL))
            continue;
        BalPoint size = kinds[i].measure(&sibling, &area);
        if ((gsize)size.x * size.y == source->size) {
            g_autofree char *name = g_filename_display_basename(path);
            bal_note(source, _("its size of %dx%d cells comes from %s"), size.x, size.y, name);
            *said = area;
            return size.x;
        }
    }
    return 0;
}

/* The whole number of rooms across at which most cells equal the one above. 0 if the bytes are not whole rooms. */
static int guess_width(const BalSource *source, BalPoint room)
{
    int size = (int)source->size;
    int rooms = size % (room.x * room.y) ? 0 : size / (room.x * room.y);
    int best = 0;
    double best_share = -1;
    for (int across = 1; across <= MIN(rooms, MOST_ROOMS_ACROSS); across++) {
        if (rooms % across)
            continue;
        int width = across * room.x;
        int pairs = MIN(size - width, MOST_SAMPLES);
        int same = 0;
        for (int i = 0; i < pairs; i++)
            same += source->data[i] == source->data[i + width];
        double share = (double)same / MAX(pairs, 1);
        if (share > best_share) {
            best_share = share;
            best = width;
        }
    }
    return best;
}

static int find_width(const BalSource *source, BalPlayArea *said)
{
    const BalImportOptions *options = source->options;
    int width = options->map_width ? options->map_width : ask_siblings(source, said);
    if (width)
        return width;
    BalPlayArea area = bal_import_options_get_area(options);
    width =
        guess_width(source, options->into || options->room_width ? (BalPoint){area.width, area.height}
                                                                 : (BalPoint){BAL_MK1_ROOM_WIDTH, BAL_MK1_ROOM_HEIGHT});
    if (width)
        bal_note(source, _("it gives no width, and %d cells is a guess; for another, use --map-width"), width);
    return width;
}

static gboolean map_read(const BalSource *source, BalImported *imported, GError **error)
{
    int size = (int)source->size;
    if (size == 0)
        return bal_fail(error, BAL_ERROR_INVALID, _("is empty"));
    if (size > BAL_MAX_MAP_CELLS)
        return bal_fail(error, BAL_ERROR_LIMIT, _("the map is past the limit of %d cells"), BAL_MAX_MAP_CELLS);
    BalPlayArea said = {0};
    int width = find_width(source, &said);
    if (width == 0)
        return bal_fail(error, BAL_ERROR_INVALID,
                        _("it gives no width, and its %d cells are not whole rooms; use --map-width or --room-size"),
                        size);
    if (size % width)
        return bal_fail(error, BAL_ERROR_INVALID, _("its %d cells are not whole rows of %d; check --map-width"), size,
                        width);

    BalLayout *map = imported->map = bal_layout_new(BAL_NO_ID, width, size / width);
    for (int i = 0; i < size; i++)
        if (!bal_import_convert_cell(source->options, source->data[i], &map->cells[i], error)) {
            g_prefix_error(error, _("byte %d: "), i);
            return FALSE;
        }
    bal_mappy_assume_room_size(source, map, &said);
    return bal_imported_begin(source, imported, said, error);
}

const BalImporter bal_map_importer = {N_("Headerless map"),
                                      BAL_TAKES_TILE_SIZE | BAL_TAKES_ROOM_SIZE | BAL_TAKES_MAP_WIDTH |
                                          BAL_TAKES_EMPTY_ID | BAL_TAKES_FIRST_ID,
                                      map_recognises, map_read};
