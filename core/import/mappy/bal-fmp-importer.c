/* Mappy's .fmp: chunks with a header, block records, their pictures, and layers of block numbers. */
#include "bal-fmp.h"
#include "bal-import-build.h"
#include "bal-mappy.h"

#include <glib/gi18n.h>

enum { ID_BYTES = 4, CHUNK_HEADER_BYTES = 8, FILE_HEADER_BYTES = 12 };

/* In MPHD. */
enum { ORDER_AT = 2, CODING_AT, WIDTH_AT, HEIGHT_AT = 6, TILE_WIDTH_AT = 12, TILE_HEIGHT_AT = 14, DEPTH_AT = 16 };
enum { RECORD_BYTES_AT = 18, LEAST_HEADER_BYTES = 24, STAGGER_AT = 32 };

/* In a record of ANDT, which are counted back from its end. */
enum { FIRST_FRAME_AT = 8, ANIMATION_BYTES = 16 };

enum { LEAST_RECORD_BYTES = 32 };

static const char *const chunk_ids[CHUNK_COUNT] = {"MPHD", "CMAP", "BKDT", "BGFX", "ANDT", "BODY", "LYR1",
                                                   "LYR2", "LYR3", "LYR4", "LYR5", "LYR6", "LYR7"};

static gboolean has_signature(const BalSource *source)
{
    return bal_source_has_bytes(source, 0, "FORM") && bal_source_has_bytes(source, CHUNK_HEADER_BYTES, "FMAP");
}

static gboolean fmp_recognises(const BalSource *source)
{
    return has_signature(source) || bal_source_has_suffix(source, ".fmp");
}

static gboolean find_chunks(Fmp *fmp, GError **error)
{
    const BalSource *source = fmp->source;
    if (!has_signature(source))
        return bal_fail(error, BAL_ERROR_INVALID, _("does not begin with Mappy's FORM and FMAP"));
    gsize end = MIN(source->size, (gsize)read_big_endian(source->data + ID_BYTES, 4) + CHUNK_HEADER_BYTES);
    for (gsize at = FILE_HEADER_BYTES; at < end;) {
        gsize left = source->size - at;
        gsize size = left < CHUNK_HEADER_BYTES ? left : read_big_endian(source->data + at + ID_BYTES, 4);
        if (left < CHUNK_HEADER_BYTES || size > left - CHUNK_HEADER_BYTES)
            return bal_fail(error, BAL_ERROR_INVALID, _("the chunk at byte %d runs past the end of the file"), (int)at);
        for (int id = 0; id < CHUNK_COUNT; id++)
            if (bal_source_has_bytes(source, at, chunk_ids[id]))
                fmp->chunks[id] = (Chunk){source->data + at + CHUNK_HEADER_BYTES, (int)size};
        at += CHUNK_HEADER_BYTES + size;
    }
    return TRUE;
}

static gboolean read_header(Fmp *fmp, GError **error)
{
    if (!find_chunks(fmp, error))
        return FALSE;
    const Chunk *header = &fmp->chunks[MPHD];
    if (header->size < LEAST_HEADER_BYTES)
        return bal_fail(error, BAL_ERROR_INVALID, _("its MPHD chunk is missing or cut short"));
    fmp->is_big_endian = header->data[ORDER_AT] != 1;
    fmp->coding = header->data[CODING_AT];
    fmp->size = (BalPoint){get_word(fmp, MPHD, WIDTH_AT), get_word(fmp, MPHD, HEIGHT_AT)};
    fmp->tile = (BalPoint){get_word(fmp, MPHD, TILE_WIDTH_AT), get_word(fmp, MPHD, TILE_HEIGHT_AT)};
    fmp->depth = get_word(fmp, MPHD, DEPTH_AT);
    fmp->record_bytes = get_word(fmp, MPHD, RECORD_BYTES_AT);

    if (fmp->coding > CODING_COPIES || fmp->record_bytes < LEAST_RECORD_BYTES || !fmp->size.x || !fmp->size.y)
        return bal_fail(error, BAL_ERROR_INVALID,
                        _("its MPHD chunk is damaged: a map of %dx%d cells in coding %d, with records of %d bytes"),
                        fmp->size.x, fmp->size.y, fmp->coding, fmp->record_bytes);
    if ((gint64)fmp->size.x * fmp->size.y > BAL_MAX_MAP_CELLS)
        return bal_fail(error, BAL_ERROR_LIMIT, _("the map of %dx%d cells is past the limit of %d cells"), fmp->size.x,
                        fmp->size.y, BAL_MAX_MAP_CELLS);
    if (get_long(fmp, MPHD, STAGGER_AT) != 0)
        return bal_fail(error, BAL_ERROR_INVALID,
                        _("the map is isometric or hexagonal, and rooms are grids of squares"));
    return TRUE;
}

BalPoint bal_fmp_get_map_size(const BalSource *source)
{
    Fmp fmp = {.source = source};
    return read_header(&fmp, NULL) ? fmp.size : (BalPoint){0, 0};
}

/* Layers are named by their numbers, as in Mappy's menu. Returns the chunk, or -1. */
static int choose_layer(const Fmp *fmp, GError **error)
{
    const BalSource *source = fmp->source;
    const char *wanted = source->options->layer ? source->options->layer : "0";
    int chosen = -1;
    g_auto(BalMentions) others = {0};
    for (int id = BODY; id < CHUNK_COUNT; id++) {
        if (!fmp->chunks[id].data)
            continue;
        char *name = g_strdup_printf("%d", id - BODY);
        if (g_str_equal(name, wanted) || g_str_equal(chunk_ids[id], wanted)) {
            chosen = id;
            source->report->layer = (int)source->report->layers->len;
        } else {
            bal_mentions_add_name(&others, name);
        }
        g_ptr_array_add(source->report->layers, name);
    }
    if (chosen >= 0)
        bal_note_mentions(source, &others, _("tile layers left out, which --layer can choose: %s"));
    else if (others.count > 0)
        g_set_error(error, BAL_ERROR, BAL_ERROR_INVALID, _("has no layer “%s”; --layer can choose: %s"), wanted,
                    bal_mentions_end(&others));
    else
        g_set_error(error, BAL_ERROR, BAL_ERROR_INVALID, _("its BODY chunk is missing"));
    return chosen;
}

/* Fills the map with the file's own values. */
static gboolean unpack_layer(const Fmp *fmp, int id, BalLayout *map, GError **error)
{
    int total = map->width * map->height;
    for (int done = 0, at = 0; done < total;) {
        int count = total;
        if (fmp->coding >= CODING_RUNS) {
            count = (gint16)get_word(fmp, id, at);
            at += WORD_BYTES;
        }
        int operand = (gint16)get_word(fmp, id, at);
        int end = at + (count < 0 ? 1 : count) * WORD_BYTES;
        gboolean is_copy = count < 0 && fmp->coding == CODING_COPIES;
        if (end > fmp->chunks[id].size || ABS(count) > total - done || (is_copy && (operand >= 0 || -operand > done)))
            return bal_fail(error, BAL_ERROR_INVALID, _("its %s chunk is damaged or cut short, from cell (%d, %d) on"),
                            chunk_ids[id], done % map->width, done / map->width);
        for (int i = 0; i < ABS(count); i++, done++)
            if (count > 0)
                map->cells[done] = (gint16)get_word(fmp, id, at + i * WORD_BYTES);
            else
                map->cells[done] = is_copy ? map->cells[done + operand] : operand;
        at = end;
    }
    return TRUE;
}

/* A negative value is an animation, which gives its first frame. */
static gint64 get_block(const Fmp *fmp, int value)
{
    gboolean has_offsets = fmp->coding == CODING_OFFSETS;
    gint64 block = value;
    if (value < 0) {
        int size = fmp->chunks[ANDT].size;
        gint64 frame = get_long(fmp, ANDT, size + (has_offsets ? value : value * ANIMATION_BYTES) + FIRST_FRAME_AT);
        block = (guint32)get_long(fmp, ANDT, has_offsets ? size + frame : frame * 4);
    }
    return has_offsets ? block / fmp->record_bytes : block;
}

static gboolean read_map(const Fmp *fmp, BalImported *imported, GError **error)
{
    int id = choose_layer(fmp, error);
    if (id < 0)
        return FALSE;
    BalLayout *map = imported->map = bal_layout_new(BAL_NO_ID, fmp->size.x, fmp->size.y);
    if (!unpack_layer(fmp, id, map, error))
        return FALSE;

    int animated = 0;
    for (int i = 0; i < map->width * map->height; i++) {
        animated += map->cells[i] < 0;
        if (!bal_import_convert_cell(fmp->source->options, get_block(fmp, map->cells[i]), &map->cells[i], error)) {
            g_prefix_error(error, _("cell (%d, %d): "), i % map->width, i / map->width);
            return FALSE;
        }
    }
    if (animated > 0)
        bal_note(
            fmp->source,
            ngettext("%d animated cell took its first frame", "%d animated cells took their first frames", animated),
            animated);
    return TRUE;
}

static gboolean fmp_read(const BalSource *source, BalImported *imported, GError **error)
{
    Fmp fmp = {.source = source};
    BalPlayArea said = {0};
    if (!read_header(&fmp, error) || !bal_import_convert_tile_size(source->options, fmp.tile, &said.tile_size, error) ||
        !read_map(&fmp, imported, error))
        return FALSE;
    bal_mappy_assume_room_size(source, imported->map, &said);
    return bal_imported_begin(source, imported, said, error) && bal_fmp_read_tiles(&fmp, imported, error);
}

const BalImporter bal_fmp_importer = {N_("Mappy map"),
                                      BAL_TAKES_ROOM_SIZE | BAL_TAKES_LAYER | BAL_TAKES_EMPTY_ID | BAL_TAKES_FIRST_ID,
                                      fmp_recognises, fmp_read};
