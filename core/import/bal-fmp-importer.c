/* Mappy's .fmp: chunks with a header, block records, their pictures, and layers of block numbers. */
#include "bal-mappy.h"
#include "bal-tile-sheet.h"

#include <glib/gi18n.h>

enum { ID_BYTES = 4, CHUNK_HEADER_BYTES = 8, FILE_HEADER_BYTES = 12 };

/* In MPHD. */
enum { ORDER_AT = 2, CODING_AT, WIDTH_AT, HEIGHT_AT = 6, TILE_WIDTH_AT = 12, TILE_HEIGHT_AT = 14, DEPTH_AT = 16 };
enum { RECORD_BYTES_AT = 18, LEAST_HEADER_BYTES = 24, KEY_INDEX_AT = 24, KEY_RGB_AT, STAGGER_AT = 32 };

/* In a record of BKDT, after four pictures of 4 bytes: the background and three overlays. */
enum { PICTURES = 4, USER_DATA_AT = 16, FLAGS_AT = 31, LEAST_RECORD_BYTES = 32, CORNERS = 0x0f, TRIGGER = 0x10 };

/* In a record of ANDT, which are counted back from its end. */
enum { FIRST_FRAME_AT = 8, ANIMATION_BYTES = 16 };

/* The first stores byte offsets where the others store numbers. The last two pack runs of a cell, or of earlier cells.
 */
enum { CODING_OFFSETS, CODING_PLAIN, CODING_RUNS, CODING_COPIES };

enum { MAGENTA = 0xff00ff, WORD_BYTES = 2 };

enum { MPHD, CMAP, BKDT, BGFX, ANDT, BODY, CHUNK_COUNT = BODY + 8 };
static const char *const chunk_ids[CHUNK_COUNT] = {"MPHD", "CMAP", "BKDT", "BGFX", "ANDT", "BODY", "LYR1",
                                                   "LYR2", "LYR3", "LYR4", "LYR5", "LYR6", "LYR7"};

typedef struct {
    const guint8 *data;
    int size;
} Chunk;

typedef struct {
    const BalSource *source;
    Chunk chunks[CHUNK_COUNT];
    gboolean is_big_endian;
    int coding, record_bytes, depth;
    BalPoint size, tile;
} Fmp;

static guint32 read_big_endian(const guint8 *bytes, int count)
{
    guint32 number = 0;
    for (int i = 0; i < count; i++)
        number = number << 8 | bytes[i];
    return number;
}

/* Both give 0 outside the chunk. */
static int get_word(const Fmp *fmp, int id, gint64 at)
{
    const Chunk *chunk = &fmp->chunks[id];
    if (at < 0 || at + WORD_BYTES > chunk->size)
        return 0;
    return fmp->is_big_endian ? (int)read_big_endian(chunk->data + at, WORD_BYTES) : bal_read_u16(chunk->data + at);
}

static gint32 get_long(const Fmp *fmp, int id, gint64 at)
{
    guint32 first = get_word(fmp, id, at);
    guint32 second = get_word(fmp, id, at + WORD_BYTES);
    return (gint32)(fmp->is_big_endian ? first << 16 | second : second << 16 | first);
}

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
    g_auto(BalListing) others = {0};
    for (int id = BODY; id < CHUNK_COUNT; id++) {
        if (!fmp->chunks[id].data)
            continue;
        char *name = g_strdup_printf("%d", id - BODY);
        if (g_str_equal(name, wanted) || g_str_equal(chunk_ids[id], wanted)) {
            chosen = id;
            source->report->layer = (int)source->report->layers->len;
        } else {
            bal_listing_add_name(&others, name);
        }
        g_ptr_array_add(source->report->layers, name);
    }
    if (chosen >= 0)
        bal_note_listing(source, &others, _("tile layers left out, which --layer can choose: %s"));
    else if (others.count > 0)
        g_set_error(error, BAL_ERROR, BAL_ERROR_INVALID, _("has no layer “%s”; --layer can choose: %s"), wanted,
                    bal_listing_end(&others));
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

static int get_pixel_bytes(const Fmp *fmp)
{
    return (fmp->depth + 1) / 8;
}

/* Transparent for the colour key. Pixels are big-endian in every file. */
static guint32 get_pixel(const Fmp *fmp, const guint8 *bytes)
{
    const Chunk *header = &fmp->chunks[MPHD];
    gboolean has_key = header->size > KEY_RGB_AT + 2;
    guint32 key = has_key ? read_big_endian(header->data + KEY_RGB_AT, 3) : MAGENTA;
    guint32 value = read_big_endian(bytes, get_pixel_bytes(fmp));
    if (get_pixel_bytes(fmp) == 1) {
        const Chunk *palette = &fmp->chunks[CMAP];
        guint32 rgb = (int)value * 3 + 3 <= palette->size ? read_big_endian(palette->data + value * 3, 3) : 0;
        return rgb | (value == (has_key ? header->data[KEY_INDEX_AT] : 0) ? 0 : BAL_OPAQUE);
    }
    if (get_pixel_bytes(fmp) == 2) {
        int green_bits = fmp->depth == 15 ? 5 : 6;
        guint32 most_green = (1U << green_bits) - 1;
        value = (value >> (5 + green_bits) & 31) * 255 / 31 << 16 | (value >> 5 & most_green) * 255 / most_green << 8 |
                (value & 31) * 255 / 31;
    }
    value &= ~BAL_OPAQUE;
    return value | (value == key ? 0 : BAL_OPAQUE);
}

/* The background is opaque, as in Mappy: the key is also one of the Spectrum's colours. */
static gboolean draw_block(const Fmp *fmp, int block, guint32 *pixels, GError **error)
{
    int count = fmp->tile.x * fmp->tile.y;
    int picture_bytes = count * get_pixel_bytes(fmp);
    for (int layer = 0; layer < PICTURES; layer++) {
        gint64 at = (guint32)get_long(fmp, BKDT, block * fmp->record_bytes + layer * 4);
        at *= fmp->coding == CODING_OFFSETS ? 1 : picture_bytes;
        if (at + picture_bytes > fmp->chunks[BGFX].size)
            return bal_fail(error, BAL_ERROR_INVALID, _("block %d names a picture past the end of the BGFX chunk"),
                            block);
        for (int i = 0; i < count && (layer == 0 || at != 0); i++) {
            guint32 pixel = get_pixel(fmp, fmp->chunks[BGFX].data + at + i * get_pixel_bytes(fmp));
            if (layer == 0 || pixel & BAL_OPAQUE)
                pixels[i] = pixel | BAL_OPAQUE;
        }
    }
    return TRUE;
}

static void read_flags(const Fmp *fmp, BalImported *imported, int first)
{
    static const guint8 no_user_data[FLAGS_AT - USER_DATA_AT];
    const BalTileset *tileset = bal_list_get(imported->draft->tilesets, 0);
    g_auto(BalListing) partly_solid = {0};
    g_auto(BalListing) with_data = {0};
    for (int number = 0; number < bal_list_length(tileset->tiles); number++) {
        const guint8 *record = fmp->chunks[BKDT].data + (first + number) * fmp->record_bytes;
        BalId tile = bal_tileset_get_tile(tileset, number)->value.id;
        if (record[FLAGS_AT] & CORNERS)
            bal_imported_flag_tile(imported, tile, "solid");
        if (record[FLAGS_AT] & CORNERS && (record[FLAGS_AT] & CORNERS) != CORNERS)
            bal_listing_add(&partly_solid, "%d", number);
        if (record[FLAGS_AT] & TRIGGER)
            bal_imported_flag_tile(imported, tile, "trigger");
        if (memcmp(record + USER_DATA_AT, no_user_data, sizeof no_user_data) != 0 ||
            record[FLAGS_AT] > (CORNERS | TRIGGER))
            bal_listing_add(&with_data, "%d", number);
    }
    bal_note_listing(fmp->source, &partly_solid, _("tiles that collide only at some corners, and became solid: %s"));
    bal_note_listing(fmp->source, &with_data, _("tiles whose user data was left out: %s"));
}

static gboolean read_tiles(const Fmp *fmp, BalImported *imported, GError **error)
{
    int size = imported->draft->area.tile_size;
    int first = fmp->source->options->first_id;
    int count = fmp->chunks[BKDT].size / fmp->record_bytes - first;
    if (count < 1 || !fmp->chunks[BGFX].size || fmp->tile.x != size || fmp->tile.y != size)
        return TRUE;
    if (get_pixel_bytes(fmp) < 1 || get_pixel_bytes(fmp) > 4)
        return bal_fail(error, BAL_ERROR_INVALID, _("its MPHD chunk is damaged: pixels of %d bits"), fmp->depth);
    if (first > 0)
        bal_note(fmp->source, _("block %d became tile 0, and those before it were left out"), first);
    if (count > BAL_MAX_TILES)
        bal_note(fmp->source, _("the unused tiles past tile 255 were left out"));

    count = MIN(count, BAL_MAX_TILES);
    g_autoptr(BalImage) strip = bal_image_new(size, size * count);
    for (int number = 0; number < count && !imported->given_tiles; number++)
        if (!draw_block(fmp, first + number, strip->pixels + number * size * size, error))
            return FALSE;
    if (imported->given_tiles)
        strip->height = size * MIN(count, bal_list_length(imported->given_tiles->tiles));
    bal_tile_strip_cut(fmp->source, imported->draft, bal_imported_get_tileset(imported), strip);
    read_flags(fmp, imported, first);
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
    return bal_imported_begin(source, imported, said, error) && read_tiles(&fmp, imported, error);
}

const BalImporter bal_fmp_importer = {N_("Mappy map"),
                                      BAL_TAKES_ROOM_SIZE | BAL_TAKES_LAYER | BAL_TAKES_EMPTY_ID | BAL_TAKES_FIRST_ID,
                                      fmp_recognises, fmp_read};
