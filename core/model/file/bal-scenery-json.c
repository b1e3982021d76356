#include "bal-scenery-json.h"

#include "bal-error.h"
#include "bal-project-json.h"
#include "bal-region.h"
#include "bal-scenery.h"
#include "bal-techniques-json.h"

#include <glib/gi18n.h>

static const BalJsonMember graphic_members[] = {
    {"column", offsetof(BalGraphic, at.x), .least = -BAL_MAX_GRAPHIC_PLACE, .most = BAL_MAX_GRAPHIC_PLACE},
    {"row", offsetof(BalGraphic, at.y), .least = -BAL_MAX_GRAPHIC_PLACE, .most = BAL_MAX_GRAPHIC_PLACE},
    {0},
};

static gpointer read_graphic(BalProjectReader *reader, json_t *json, BalId id, GError **error)
{
    g_autoptr(BalGraphic) graphic = bal_graphic_new(id, BAL_NO_ID, (BalPoint){0, 0});
    if (!bal_take_id(reader, json, "source", &graphic->source, error) ||
        (!bal_check_reference(reader, "source", graphic->source, "tiles", NULL) &&
         !bal_check_reference(reader, "source", graphic->source, "backdrops", error)) ||
        !bal_json_take_members(json, graphic_members, graphic, error) || !bal_json_check_empty(json, error))
        return NULL;
    return g_steal_pointer(&graphic);
}

static gboolean take_overrides(const BalPlayArea *area, json_t *json, BalRoom *room, GError **error)
{
    json_t *rows = json_object_get(json, "overrides");
    if (!rows)
        return TRUE;
    g_autoptr(BalLayout) overrides = bal_layout_new(BAL_NO_ID, area->width, area->height);
    if (!bal_json_within("overrides", bal_cells_from_json(rows, overrides, error), error))
        return FALSE;
    if (bal_layout_get_bounds(overrides).width > 0)
        room->overrides = g_steal_pointer(&overrides);
    return json_object_del(json, "overrides") == 0;
}

gboolean bal_take_scenery(BalProjectReader *reader, json_t *json, BalRoom *room, GError **error)
{
    json_t *bank = json_object_get(json, "bank");
    if (bank && !bal_json_within("bank", bal_bank_from_json(bank, reader->project->machine, &room->bank, error), error))
        return FALSE;
    json_object_del(json, "bank");
    return bal_take_list(reader, json, "graphics", 0, BAL_MAX_GRAPHICS, read_graphic, &room->graphics, error) &&
           take_overrides(&reader->project->area, json, room, error);
}

static json_t *graphic_to_json(gconstpointer item)
{
    const BalGraphic *graphic = item;
    json_t *json = json_pack("{s:I, s:I}", "id", (json_int_t)graphic->value.id, "source", (json_int_t)graphic->source);
    return bal_json_add_members(json, graphic_members, graphic);
}

json_t *bal_add_scenery_to_json(const BalRoom *room, json_t *json)
{
    if (room->bank != BAL_NO_BANK)
        json_object_set_new(json, "bank", json_integer(room->bank));
    if (bal_list_length(room->graphics) > 0)
        json_object_set_new(json, "graphics", bal_list_to_json(room->graphics, graphic_to_json));
    if (room->overrides)
        json_object_set_new(json, "overrides", bal_cells_to_json(room->overrides));
    return json;
}

gboolean bal_tileset_check_shadows(const BalTileset *tileset, GError **error)
{
    for (int number = 0; number < bal_list_length(tileset->tiles); number++) {
        BalId shadow = bal_tileset_get_tile(tileset, number)->shadow;
        if (shadow != BAL_NO_ID && !bal_list_find(tileset->tiles, shadow))
            return bal_fail(error, BAL_ERROR_INVALID, _("tiles[%d]: “shadow” is %u, which is no tile of this tileset"),
                            number, shadow);
    }
    return TRUE;
}
