/* The blocks of an .fmp: records that each name up to four pictures. */
#include "bal-fmp.h"
#include "bal-import-properties.h"
#include "bal-tile-sheet.h"

#include <glib/gi18n.h>

/* The colour key in MPHD, and what it is in files too old to have one. */
enum { KEY_INDEX_AT = 24, KEY_RGB_AT, MAGENTA = 0xff00ff };

/* In a record of BKDT, after four pictures of 4 bytes: the background and three overlays. */
enum { PICTURES = 4, USER_DATA_AT = 16, FLAGS_AT = 31, CORNERS = 0x0f, TRIGGER = 0x10 };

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
    g_auto(BalMentions) partly_solid = {0};
    g_auto(BalMentions) with_data = {0};
    for (int number = 0; number < bal_list_length(tileset->tiles); number++) {
        const guint8 *record = fmp->chunks[BKDT].data + (first + number) * fmp->record_bytes;
        BalId tile = bal_tileset_get_tile(tileset, number)->value.id;
        if (record[FLAGS_AT] & CORNERS)
            bal_imported_flag_tile(imported, tile, "solid");
        if (record[FLAGS_AT] & CORNERS && (record[FLAGS_AT] & CORNERS) != CORNERS)
            bal_mentions_add(&partly_solid, "%d", number);
        if (record[FLAGS_AT] & TRIGGER)
            bal_imported_flag_tile(imported, tile, "trigger");
        if (memcmp(record + USER_DATA_AT, no_user_data, sizeof no_user_data) != 0 ||
            record[FLAGS_AT] > (CORNERS | TRIGGER))
            bal_mentions_add(&with_data, "%d", number);
    }
    bal_note_mentions(fmp->source, &partly_solid, _("tiles that collide only at some corners, and became solid: %s"));
    bal_note_mentions(fmp->source, &with_data, _("tiles whose user data was left out: %s"));
}

gboolean bal_fmp_read_tiles(const Fmp *fmp, BalImported *imported, GError **error)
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
