/* A binary map, by rows over the whole world: a byte a tile as in MK1 games, or behind Mappy's header. */
#include "bal-disk.h"
#include "bal-import-build.h"
#include "bal-mappy.h"
#include "mk1/bal-mk1-facts.h"

#include <glib/gi18n.h>

enum { MOST_SAMPLES = 100 * 1000, MOST_ROOMS_ACROSS = 256 };

static gboolean has_any_suffix(const BalSource *source, const char *const *suffixes)
{
    for (; *suffixes; suffixes++)
        if (bal_source_has_suffix(source, *suffixes))
            return TRUE;
    return FALSE;
}

static gboolean map_recognises(const BalSource *source)
{
    /* Such a file that is not plain text is UTF-16 or tokenised, and its bytes are not cells. */
    static const char *const text_suffixes[] = {".csv", ".tsv", ".txt", ".asm", ".inc",
                                                ".bas", ".c",   ".h",   ".agd", NULL};
    static const char *const binary_suffixes[] = {".bin", ".raw", ".scr", ".nam", NULL};
    if (!bal_source_has_suffix(source, ".map") &&
        (!source->options->map_width || has_any_suffix(source, text_suffixes)))
        return FALSE;
    /* A map of only high numbers passes for text, but has stray control characters or no digit. */
    return has_any_suffix(source, binary_suffixes) || !bal_source_matches(source, "\\A[^\\x0e-\\x19]*+\\z") ||
           !bal_source_matches(source, "\\d");
}

static gboolean plain_bytes_recognises(const BalSource *source)
{
    return source->options->map_width && !bal_map_measure_disk_header(source) && map_recognises(source);
}

static gboolean take_size(const BalSource *source, const BalSource *other, BalPoint size)
{
    if ((gsize)size.x * size.y != source->size)
        return FALSE;
    g_autofree char *name = g_filename_display_basename(other->path);
    bal_note(source, _("its size of %dx%d cells comes from %s"), size.x, size.y, name);
    return TRUE;
}

static gboolean names_map(const BalSource *ene, const BalSource *map)
{
    g_autofree char *path = bal_ene_find_map(ene);
    g_autofree char *named = path ? bal_disk_follow_links(path) : NULL;
    g_autofree char *own = bal_disk_follow_links(map->path);
    return g_strcmp0(named, own) == 0;
}

static int compare_paths(gconstpointer a, gconstpointer b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* Those in the map's folder, in the order of their names. */
static GPtrArray *list_enes(const BalSource *source)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *folder = g_path_get_dirname(source->path);
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    for (const char *entry = NULL; entries && (entry = g_dir_read_name(entries));) {
        char *path =
            bal_source_has_suffix(&(BalSource){.path = entry}, ".ene") ? bal_find_companion(source->path, entry) : NULL;
        if (path)
            g_ptr_array_add(paths, path);
    }
    g_ptr_array_sort(paths, compare_paths);
    return paths;
}

/* 0 unless an .ene that names the map, or else has its name, describes one of just its length. That one stays open. */
static int ask_enes(const BalSource *source, BalPlayArea *said, BalSource *ene)
{
    g_autoptr(GPtrArray) paths = list_enes(source);
    guint strangers = paths->len;
    char *namesake = bal_find_sibling(source->path, ".ene");
    if (namesake)
        g_ptr_array_add(paths, namesake);
    for (guint i = 0; i < paths->len; i++, bal_source_clear(ene)) {
        if (!bal_source_open(ene, paths->pdata[i], source->options, source->report, NULL) ||
            ene->size < BAL_ENE_HEADER_BYTES || (i < strangers && !names_map(ene, source)))
            continue;
        /* The report's copy of the path outlives this list. */
        ene->path = source->report->files->pdata[source->report->files->len - 1];
        const guint8 *sizes = ene->data + BAL_ENE_SIZES_AT;
        if (take_size(source, ene, (BalPoint){sizes[0] * sizes[2], sizes[1] * sizes[3]})) {
            *said = (BalPlayArea){.width = sizes[2], .height = sizes[3]};
            return sizes[0] * sizes[2];
        }
    }
    return 0;
}

static int ask_fmp(const BalSource *source)
{
    g_autofree char *path = bal_find_sibling(source->path, ".fmp");
    g_auto(BalSource) fmp = {0};
    if (!path || !bal_source_open(&fmp, path, source->options, source->report, NULL))
        return 0;
    BalPoint size = bal_fmp_get_map_size(&fmp);
    return take_size(source, &fmp, size) ? size.x : 0;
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

static int find_width(const BalSource *source, BalPlayArea *said, BalSource *ene)
{
    const BalImportOptions *options = source->options;
    int width = options->map_width ? options->map_width : ask_enes(source, said, ene);
    width = width ? width : ask_fmp(source);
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

gboolean bal_map_read_cells(const BalSource *source, const BalMapHeader *header, BalImported *imported, GError **error)
{
    if ((gint64)header->size.x * header->size.y > BAL_MAX_MAP_CELLS)
        return bal_fail(error, BAL_ERROR_LIMIT, _("the map is past the limit of %d cells"), BAL_MAX_MAP_CELLS);
    BalLayout *map = imported->map = bal_layout_new(BAL_NO_ID, header->size.x, header->size.y);
    for (int i = 0, at = header->start; i < map->width * map->height; i++, at += header->cell_bytes)
        if (!bal_import_convert_cell(source->options, bal_map_read_number(source->data + at, header->cell_bytes),
                                     &map->cells[i], error)) {
            g_prefix_error(error, _("byte %d: "), at);
            return FALSE;
        }
    return TRUE;
}

static gboolean read_behind_header(const BalSource *source, BalMapHeader header, BalImported *imported, GError **error)
{
    BalImportReport *report = source->report;
    report->takes = (report->takes & ~BAL_TAKES_MAP_WIDTH) | BAL_TAKES_LAYER;
    if (header.layers == 0)
        return bal_fail(error, BAL_ERROR_INVALID, _("has Mappy's header for a map of %dx%d cells, but is cut short"),
                        header.size.x, header.size.y);

    const char *wanted = source->options->layer ? source->options->layer : "0";
    g_auto(BalMentions) others = {0};
    for (int layer = 0; layer < header.layers; layer++) {
        char *name = g_strdup_printf("%d", layer);
        g_ptr_array_add(report->layers, name);
        if (g_str_equal(name, wanted))
            report->layer = layer;
        else
            bal_mentions_add_name(&others, name);
    }
    if (report->layer < 0)
        return bal_fail(error, BAL_ERROR_INVALID, _("has no layer “%s”; --layer can choose: %s"), wanted,
                        bal_mentions_end(&others));
    bal_note_mentions(source, &others, _("tile layers left out, which --layer can choose: %s"));
    header.start += report->layer * header.size.x * header.size.y * header.cell_bytes;
    return bal_map_read_cells(source, &header, imported, error);
}

static gboolean read_bytes(const BalSource *source, BalPlayArea *said, BalSource *ene, BalImported *imported,
                           GError **error)
{
    int start = bal_map_measure_disk_header(source);
    BalSource cells = *source;
    cells.data += start;
    cells.size -= start;
    int size = (int)cells.size;
    if (size == 0)
        return bal_fail(error, BAL_ERROR_INVALID, _("is empty"));
    if (size > BAL_MAX_MAP_CELLS)
        return bal_fail(error, BAL_ERROR_LIMIT, _("the map is past the limit of %d cells"), BAL_MAX_MAP_CELLS);
    int width = find_width(&cells, said, ene);
    if (width == 0)
        return bal_fail(error, BAL_ERROR_INVALID,
                        _("it gives no width, and its %d cells are not whole rooms; use --map-width or --room-size"),
                        size);
    if (size % width)
        return bal_fail(error, BAL_ERROR_INVALID, _("its %d cells are not whole rows of %d; check --map-width"), size,
                        width);
    return bal_map_read_cells(source, &(BalMapHeader){{width, size / width}, start, 1, 1}, imported, error);
}

static gboolean map_read(const BalSource *source, BalImported *imported, GError **error)
{
    BalPlayArea said = {0};
    BalMapHeader header;
    g_auto(BalSource) ene = {0};
    if (bal_map_find_header(source, &header) ? !read_behind_header(source, header, imported, error)
                                             : !read_bytes(source, &said, &ene, imported, error))
        return FALSE;
    bal_mappy_assume_room_size(source, imported->map, &said);
    if (!bal_imported_begin(source, imported, said, error))
        return FALSE;
    const BalPlayArea *area = &imported->draft->area;
    const BalLayout *map = imported->map;
    gboolean is_mk1 = ene.contents || (area->width == BAL_MK1_ROOM_WIDTH && area->height == BAL_MK1_ROOM_HEIGHT &&
                                       area->tile_size == BAL_MK1_TILE_SIZE);
    if (is_mk1 && (gsize)map->width * map->height == source->size && map->width % area->width == 0 &&
        map->height % area->height == 0) {
        bal_mk1_report_map(source->report, source->options);
        if (source->options->enemies_path && !bal_ene_join_map(source, imported, error))
            return FALSE;
    }
    if (ene.contents)
        bal_ene_bring_tiles(&ene, source, imported);
    return TRUE;
}

#define MAP_TAKES \
    (BAL_TAKES_TILE_SIZE | BAL_TAKES_ROOM_SIZE | BAL_TAKES_MAP_WIDTH | BAL_TAKES_EMPTY_ID | BAL_TAKES_FIRST_ID)

const BalImporter bal_map_importer = {N_("Binary map"), MAP_TAKES, map_recognises, map_read};

/* The same, where --map-width overrules a file's suffix. */
const BalImporter bal_plain_bytes_importer = {N_("Binary map"), MAP_TAKES, plain_bytes_recognises, map_read};
