/* From Tiled's tiles to the project's: their pictures, flipped where need be, and their names and properties. */
#include "bal-placeholder.h"
#include "bal-tile-sheet.h"
#include "bal-tiled.h"
#include "bal-tmx-names.h"
#include "bal-video.h"

#include <glib/gi18n.h>

static const BalTiledTileset *get_tileset(const BalTiled *tiled, BalTiledCell cell)
{
    return tiled->tilesets->pdata[bal_tiled_cell_get_tileset(cell)];
}

static const json_t *get_json(const BalTiled *tiled, BalTiledCell cell)
{
    return g_hash_table_lookup(get_tileset(tiled, cell)->tiles, GINT_TO_POINTER(bal_tiled_cell_get_tile(cell)));
}

static const BalPicture *get_given_picture(const BalTiled *tiled, const BalImported *imported, BalTiledCell cell)
{
    const BalTile *tile = get_tileset(tiled, cell)->is_replaced
                              ? bal_tileset_get_tile(imported->given_tiles, bal_tiled_cell_get_tile(cell))
                              : NULL;
    return tile ? tile->picture : NULL;
}

/* Tiled swaps the axes first, so going back from the result that comes last. */
static void copy_flipped(const BalImage *square, BalTiledCell cell, guint32 *pixels)
{
    int size = square->width;
    for (int i = 0; i < size * size; i++) {
        int x = cell & BAL_TILED_FLIP_X ? size - 1 - i % size : i % size;
        int y = cell & BAL_TILED_FLIP_Y ? size - 1 - i / size : i / size;
        pixels[i] = square->pixels[cell & BAL_TILED_FLIP_DIAGONAL ? x * size + y : y * size + x];
    }
}

static gboolean draw_slot(BalTiled *tiled, const BalImported *imported, BalTiledCell cell, guint32 *pixels,
                          gboolean *found, GError **error)
{
    int size = imported->draft->area.tile_size;
    const BalPicture *given = get_given_picture(tiled, imported, cell);
    g_autoptr(BalImage) square = given ? bal_picture_to_image(given, BAL_LOOK_NORMAL) : bal_image_new(size, size);
    *found = given != NULL;
    if (!get_tileset(tiled, cell)->is_replaced && !bal_tiled_draw_tile(tiled, cell, square, found, error))
        return FALSE;
    copy_flipped(square, cell, pixels);
    return TRUE;
}

/* An image has lost which colour is ink, and what flashes; the given tile or the exported bytes have not. */
static void restore_choices(const BalPicture *given, const json_t *properties, BalTile *tile)
{
    g_autoptr(BalPicture) previous =
        given ? bal_value_ref(given)
              : bal_tiled_read_picture(tile->picture->machine, tile->picture->columns, tile->picture->rows,
                                       bal_tiled_get_text(properties, BAL_TMX_BYTES));
    if (previous)
        bal_video_for(previous->machine)->keep_choices(bal_value_edit(&tile->picture), previous);
}

static void read_details(BalTiled *tiled, BalImported *imported, BalTiledCell cell, BalTile *tile)
{
    const json_t *json = get_json(tiled, cell);
    const char *tileset = bal_tiled_get_text(get_tileset(tiled, cell)->json, "name");
    if (json_object_get(json, "animation"))
        bal_tiled_mention(tiled, BAL_TILED_ANIMATED_TILESETS, tileset);
    if (json_object_get(json, "objectgroup") || json_object_get(json, "layers"))
        bal_tiled_mention(tiled, BAL_TILED_SHAPED_TILESETS, tileset);
    if (*bal_tiled_get_class(json))
        bal_imported_flag_tile(imported, tile->value.id, bal_tiled_get_class(json));

    g_autoptr(json_t) properties = bal_tiled_read_properties(json);
    restore_choices(get_given_picture(tiled, imported, cell), properties, tile);
    bal_text_set(&tile->name, bal_tiled_get_text(properties, BAL_TMX_NAME));
    json_object_del(properties, BAL_TMX_BYTES);
    if (*tile->name)
        json_object_del(properties, BAL_TMX_NAME);

    for (void *at = json_object_iter(properties); at; at = json_object_iter_next(properties, at)) {
        const char *name = json_object_iter_key(at);
        const json_t *value = json_object_iter_value(at);
        /* Before properties had types, a name alone was the way to mark a tile. */
        int flag = json_is_string(value) && json_string_length(value) == 0 ? 1 : bal_tiled_to_flag(value);
        if (flag < 0)
            bal_tiled_mention(tiled, BAL_TILED_VALUED_PROPERTIES, name);
        else if (flag && *name)
            bal_imported_flag_tile(imported, tile->value.id, name);
    }
}

gboolean bal_tiled_make_tiles(BalTiled *tiled, BalImported *imported, BalId tileset, const GArray *slots,
                              GError **error)
{
    BalProject *draft = imported->draft;
    int size = draft->area.tile_size;
    int count = (int)slots->len;
    gboolean found[BAL_MAX_TILES] = {FALSE};
    g_autoptr(BalImage) strip = bal_image_new(size, size * count);
    for (int number = 0; number < count; number++)
        if (!draw_slot(tiled, imported, g_array_index(slots, BalTiledCell, number),
                       strip->pixels + number * size * size, &found[number], error))
            return FALSE;
    bal_tile_strip_cut(tiled->source, draft, tileset, strip);

    g_auto(BalListing) absent = {0};
    for (int number = 0; number < count; number++) {
        BalTile *tile = bal_project_edit_tile(draft, tileset, number);
        read_details(tiled, imported, g_array_index(slots, BalTiledCell, number), tile);
        if (!found[number]) {
            bal_value_take(&tile->picture, bal_placeholder_new(draft->machine, size, number));
            bal_listing_add(&absent, "%d", number);
        }
    }
    if (tiled->topics[BAL_TILED_MISSING_IMAGES].count == 0)
        bal_note_listing(tiled->source, &absent, _("tiles with no picture, which got numbered placeholders: %s"));
    return TRUE;
}
