#include "bal-tiled-tiles.h"

#include "bal-convert.h"
#include "bal-import-properties.h"
#include "bal-placeholder.h"
#include "bal-tile-sheet.h"
#include "bal-tiled-classes.h"
#include "bal-tiled-game-maker.h"
#include "bal-tiled-origins.h"
#include "bal-tiled-references.h"
#include "bal-tiled-tileset.h"
#include "bal-tmx-names.h"
#include "bal-video.h"

#include <glib/gi18n.h>

static const BalTiledTileset *get_tileset(const BalTiled *tiled, BalTiledCell cell)
{
    return tiled->tilesets->pdata[bal_tiled_cell_get_tileset(cell)];
}

static const BalPicture *get_given_picture(const BalTiled *tiled, const BalImported *imported, BalTiledCell cell)
{
    const BalTile *tile = get_tileset(tiled, cell)->is_replaced
                              ? bal_tileset_get_tile(imported->given_tiles, bal_tiled_cell_get_tile(cell))
                              : NULL;
    return tile ? tile->picture : NULL;
}

/* Tiled swaps the axes first, so going back from the result that comes last. */
void bal_tiled_copy_flipped(const BalImage *square, BalTiledCell cell, guint32 *pixels)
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
    bal_tiled_copy_flipped(square, cell, pixels);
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

/* A master has the very bytes, even those of ink that is hidden in paper of its own colour. */
static void take_master(const BalTiled *tiled, BalTiledCell cell, BalTile *tile)
{
    g_autoptr(BalPicture) master = cell & BAL_TILED_FLIPS ? NULL : bal_tiled_crop_master(tiled, cell);
    if (master && g_str_equal(master->machine->video, tile->picture->machine->video) &&
        master->columns == tile->picture->columns && master->rows == tile->picture->rows)
        bal_value_take(&tile->picture, bal_picture_convert(master, tile->picture->machine, FALSE, NULL));
}

/* Before Tiled 1.0, which began to sign its maps, a name alone was the way to mark a tile. */
static gboolean predates_types(const BalTiled *tiled)
{
    const json_t *version = json_object_get(tiled->map, "version");
    return version && !json_object_get(tiled->map, "tiledversion") && bal_tiled_to_number(version, 2) <= 1;
}

/* An empty text is what Tiled gives a new property, so it marks a tile only under a name that plainly is a mark. So
 * does an amount, as of damage. */
static void read_flag(BalTiled *tiled, BalImported *imported, BalId tile, const char *name, const json_t *value)
{
    gboolean is_known = bal_imported_knows_flag(imported, name);
    gboolean is_blank = json_is_string(value) && json_string_length(value) == 0;
    int flag = is_blank && (is_known || predates_types(tiled)) ? 1 : bal_tiled_to_flag(value);
    if (flag < 0)
        bal_tiled_mention(tiled, is_blank ? BAL_TILED_BLANK_PROPERTIES : BAL_TILED_VALUED_PROPERTIES, name);
    if (flag > 0 || (is_known && bal_tiled_to_number(value, 0) > 0))
        bal_imported_flag_tile(imported, tile, name);
}

json_t *bal_tiled_read_tile_properties(BalTiled *tiled, BalTiledCell cell)
{
    const json_t *json = bal_tiled_get_tile(get_tileset(tiled, cell), cell);
    json_t *properties = bal_tiled_read_defaults(tiled, bal_tiled_get_class(json));
    json_object_update_new(properties, bal_tiled_read_properties(json));
    return properties;
}

void bal_tiled_flag_tile(BalTiled *tiled, BalImported *imported, BalTiledCell cell, BalId tile)
{
    const json_t *json = bal_tiled_get_tile(get_tileset(tiled, cell), cell);
    if (*bal_tiled_get_class(json) && !bal_game_maker_is_item(tiled, cell))
        bal_imported_flag_tile(imported, tile, bal_tiled_get_class(json));

    g_autoptr(json_t) properties = bal_tiled_read_tile_properties(tiled, cell);
    if (*bal_tiled_get_text(properties, BAL_TMX_NAME))
        json_object_del(properties, BAL_TMX_NAME);
    for (void *at = json_object_iter(properties); at; at = json_object_iter_next(properties, at)) {
        const char *name = json_object_iter_key(at);
        if (*name && !g_str_has_prefix(name, BAL_TMX_OWN "_"))
            read_flag(tiled, imported, tile, name, json_object_iter_value(at));
    }
}

static void read_details(BalTiled *tiled, BalImported *imported, BalTiledCell cell, BalTile *tile)
{
    const json_t *json = bal_tiled_get_tile(get_tileset(tiled, cell), cell);
    const char *tileset = bal_tiled_get_text(get_tileset(tiled, cell)->json, "name");
    if (json_object_get(json, "objectgroup") || json_object_get(json, "layers"))
        bal_tiled_mention(tiled, BAL_TILED_SHAPED_TILESETS, tileset);

    g_autoptr(json_t) properties = bal_tiled_read_tile_properties(tiled, cell);
    take_master(tiled, cell, tile);
    restore_choices(get_given_picture(tiled, imported, cell), properties, tile);
    bal_text_set(&tile->name, bal_tiled_get_text(properties, BAL_TMX_NAME));
    if (tiled->is_game_maker)
        bal_game_maker_flag_tile(tiled, imported, cell, tile);
    bal_tiled_flag_tile(tiled, imported, cell, tile->value.id);
}

/* A width means nothing once only the tiles in use have been kept. */
static void keep_width(const BalTiled *tiled, BalProject *draft, BalId tileset, const GArray *slots)
{
    const BalTiledCell *cells = (gconstpointer)slots->data;
    int columns = slots->len ? bal_tiled_count_columns(tiled, get_tileset(tiled, cells[0])) : 0;
    for (int number = 0; number < MIN((int)slots->len, columns); number++)
        if (bal_tiled_cell_get_tile(cells[number]) != number)
            return;
    bal_tile_sheet_keep_width(draft, tileset, columns);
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
    keep_width(tiled, draft, tileset, slots);

    g_auto(BalMentions) absent = {0};
    for (int number = 0; number < count; number++) {
        BalTile *tile = bal_project_edit_tile(draft, tileset, number);
        read_details(tiled, imported, g_array_index(slots, BalTiledCell, number), tile);
        bal_tiled_report_cell(tiled, tile->value.id, g_array_index(slots, BalTiledCell, number));
        if (!found[number]) {
            bal_value_take(&tile->picture, bal_placeholder_new(draft->machine, size, number));
            bal_mentions_add(&absent, "%d", number);
        }
    }
    if (tiled->topics[BAL_TILED_MISSING_IMAGES].count == 0)
        bal_note_mentions(tiled->source, &absent, _("tiles with no picture, which got numbered placeholders: %s"));
    return TRUE;
}
