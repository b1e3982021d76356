#include "bal-tiled-details.h"

#include "bal-project-json.h"
#include "bal-region.h"
#include "bal-scenery.h"
#include "bal-techniques-json.h"
#include "bal-tiled-references.h"
#include "bal-tmx-details.h"

enum { MOST_COLOUR = 0xffffff };

/* Each fails unless it could restore all of `json`. */
typedef gboolean (*Restorer)(json_t *json, BalProject *draft, gpointer part);

static void restore(BalTiled *tiled, const json_t *properties, const char *key, Restorer restorer, BalProject *draft,
                    gpointer part)
{
    if (!json_object_get(properties, key))
        return;
    g_autoptr(json_t) json = json_loads(bal_tiled_get_text(properties, key), 0, NULL);
    if (!json || !restorer(json, draft, part))
        bal_tiled_mention(tiled, BAL_TILED_EXTRAS, key);
}

static int get_item(const json_t *list, size_t index)
{
    return bal_tiled_to_int(json_array_get(list, index), -1);
}

static gboolean restore_origin(json_t *json, BalProject *draft, gpointer part)
{
    BalPoint origin = {get_item(json, 0), get_item(json, 1)};
    if (json_array_size(json) != 2)
        return FALSE;
    for (int number = 0; number < bal_project_count_rooms(draft); number++) {
        BalPoint place = bal_project_get_room(draft, number)->place;
        if (MAX(ABS(place.x + origin.x), ABS(place.y + origin.y)) > BAL_MAX_WORLD_PLACE)
            return FALSE;
    }
    for (int number = 0; number < bal_project_count_rooms(draft); number++) {
        BalRoom *room = bal_list_edit(&draft->rooms, number);
        room->place = (BalPoint){room->place.x + origin.x, room->place.y + origin.y};
    }
    return TRUE;
}

static gboolean restore_colours(json_t *json, BalProject *draft, gpointer part)
{
    for (int bit = 0; bit < BAL_PROPERTY_COUNT; bit++) {
        int colour = get_item(json, bit);
        if (colour < 0 || colour > MOST_COLOUR)
            return FALSE;
        draft->property_colours[bit] = colour;
    }
    return TRUE;
}

static gboolean restore_techniques(json_t *json, BalProject *draft, gpointer part)
{
    if (bal_take_techniques(json, draft, NULL))
        return TRUE;
    draft->techniques = bal_techniques_default(draft->machine);
    return FALSE;
}

void bal_tiled_restore_project_details(BalTiled *tiled, BalProject *draft)
{
    g_autoptr(json_t) properties = bal_tiled_read_properties(tiled->map);
    if (tiled->source->options->into)
        return;
    restore(tiled, properties, BAL_TMX_ORIGIN, restore_origin, draft, NULL);
    restore(tiled, properties, BAL_TMX_COLOURS, restore_colours, draft, NULL);
    restore(tiled, properties, BAL_TMX_TECHNIQUES, restore_techniques, draft, NULL);
}

static gboolean restore_brushes(json_t *json, BalProject *draft, gpointer tileset)
{
    for (size_t i = 0; i < json_array_size(json); i++) {
        g_autoptr(BalBrush) brush = bal_brush_from_json(json_array_get(json, i), bal_project_new_id(draft), NULL);
        if (!brush || (brush->key && bal_tileset_get_stamp(tileset, brush->key)))
            return FALSE;
        bal_tileset_put_brush(tileset, brush);
    }
    return json_is_array(json);
}

void bal_tiled_restore_tileset_details(BalTiled *tiled, BalProject *draft, BalId id, int first, const GArray *slots)
{
    BalTileset *tileset = bal_project_edit_tileset(draft, id);
    g_autoptr(json_t) own = bal_tiled_read_properties(((BalTiledTileset *)tiled->tilesets->pdata[first])->json);
    restore(tiled, own, BAL_TMX_BRUSHES, restore_brushes, draft, tileset);
    BalCell numbers[BAL_MAX_TILES];
    for (int tile = 0; tile < BAL_MAX_TILES; tile++)
        numbers[tile] = (BalCell)bal_tiled_find_slot(slots, bal_tiled_cell(first, tile));
    bal_tileset_renumber_brushes(tileset, numbers);

    for (int number = 0; number < (int)slots->len; number++) {
        BalTiledCell cell = g_array_index(slots, BalTiledCell, number);
        int index = bal_tiled_cell_get_tileset(cell);
        g_autoptr(json_t) properties =
            bal_tiled_read_properties(bal_tiled_get_tile(tiled->tilesets->pdata[index], cell));
        int shadow = bal_tiled_get_int(properties, BAL_TMX_SHADOW, -1);
        const BalTile *shaded =
            shadow >= 0 && shadow < BAL_MAX_TILES && !(cell & BAL_TILED_FLIPS)
                ? bal_tileset_get_tile(tileset, bal_tiled_find_slot(slots, bal_tiled_cell(index, shadow)))
                : NULL;
        BalId shadow_id = shaded ? shaded->value.id : BAL_NO_ID;
        BalTile *tile = bal_list_edit(&tileset->tiles, number);
        tile->pinned = bal_tiled_to_flag(json_object_get(properties, BAL_TMX_PINNED)) == 1;
        tile->shadow = shadow_id;
        g_hash_table_insert(tiled->tile_ids, GUINT_TO_POINTER(cell), GUINT_TO_POINTER(tile->value.id));
    }
}

static gboolean restore_intended(json_t *json, BalProject *draft, gpointer room)
{
    return bal_warnings_from_json(json, &((BalRoom *)room)->intended, NULL);
}

static gboolean restore_overrides(json_t *json, BalProject *draft, gpointer room)
{
    g_autoptr(BalLayout) overrides = bal_layout_new(BAL_NO_ID, draft->area.width, draft->area.height);
    if (!bal_cells_from_json(json, overrides, NULL) || bal_layout_get_bounds(overrides).width == 0)
        return FALSE;
    bal_value_set(&((BalRoom *)room)->overrides, overrides);
    return TRUE;
}

typedef struct {
    const BalTiled *tiled;
    BalRoom *room;
} Stage;

static gboolean restore_graphics(json_t *json, BalProject *draft, gpointer data)
{
    const Stage *stage = data;
    for (size_t i = 0; i < MIN(json_array_size(json), BAL_MAX_GRAPHICS); i++) {
        const json_t *item = json_array_get(json, i);
        BalId source = get_item(item, 0) < 0 ? bal_tiled_restore_backdrop(stage->tiled, draft, get_item(item, 1))
                                             : bal_tiled_find_tile(stage->tiled, get_item(item, 0), get_item(item, 1));
        BalPoint at = {get_item(item, 2), get_item(item, 3)};
        if (source && MAX(ABS(at.x), ABS(at.y)) <= BAL_MAX_GRAPHIC_PLACE)
            bal_list_append(&stage->room->graphics, bal_graphic_new(bal_project_new_id(draft), source, at));
    }
    return json_is_array(json) && bal_list_length(stage->room->graphics) == (int)json_array_size(json);
}

void bal_tiled_restore_room_details(BalTiled *tiled, BalProject *draft, BalRoom *room, const json_t *properties)
{
    bal_text_set(&room->encoding, bal_tiled_get_text(properties, BAL_TMX_ENCODING));
    g_autoptr(json_t) bank = json_integer(bal_tiled_get_int(properties, BAL_TMX_BANK, -1));
    if (json_object_get(properties, BAL_TMX_BANK) && !bal_bank_from_json(bank, draft->machine, &room->bank, NULL))
        bal_tiled_mention(tiled, BAL_TILED_EXTRAS, BAL_TMX_BANK);
    restore(tiled, properties, BAL_TMX_INTENDED, restore_intended, draft, room);
    restore(tiled, properties, BAL_TMX_OVERRIDES, restore_overrides, draft, room);
    restore(tiled, properties, BAL_TMX_GRAPHICS, restore_graphics, draft, &(Stage){tiled, room});
}
