/* Rooms as a kind of asset. They may refer to every other kind, and so come last. */
#include "bal-cast-json.h"
#include "bal-error.h"
#include "bal-kind.h"
#include "bal-project-json.h"
#include "bal-project-lists.h"
#include "bal-scenery-json.h"
#include "bal-tile-usage.h"
#include "bal-world.h"

#include <glib/gi18n.h>

static gboolean take_background_kind(json_t *json, BalBackgroundKind *kind, GError **error)
{
    const char *name = json_string_value(json_object_get(json, "kind"));
    for (gsize i = 0; i < G_N_ELEMENTS(bal_json_background_kinds); i++)
        if (g_strcmp0(name, bal_json_background_kinds[i]) == 0) {
            *kind = (BalBackgroundKind)i;
            json_object_del(json, "kind");
            return TRUE;
        }
    return bal_fail(error, BAL_ERROR_INVALID, _("“kind” must be none, plain, tile or picture"));
}

static gboolean read_background(const BalProjectReader *reader, json_t *json, BalBackground *background, GError **error)
{
    if (!take_background_kind(json, &background->kind, error))
        return FALSE;

    if (background->kind == BAL_BACKGROUND_PLAIN) {
        int last_colour = reader->project->machine->colour_count - 1;
        if (!bal_json_take_int(json, "paper", 0, last_colour, &background->paper, error) ||
            !bal_json_take_int(json, "ink", 0, last_colour, &background->ink, error))
            return FALSE;
    } else if (background->kind != BAL_BACKGROUND_NONE) {
        const char *list = background->kind == BAL_BACKGROUND_TILE ? "tiles" : "backdrops";
        if (!bal_take_reference(reader, json, "source", list, &background->source, error))
            return FALSE;
    }
    return bal_json_check_empty(json, error);
}

/* An exit may name a later room, so check_rooms() follows them. */
static gboolean read_exits(const BalProjectReader *reader, json_t *json, BalRoom *room, GError **error)
{
    for (int direction = 0; direction < BAL_DIRECTION_COUNT; direction++) {
        const char *key = bal_json_directions[direction];
        json_t *target = json_object_get(json, key);
        if (json_is_null(target)) {
            room->exits[direction] = BAL_EXIT_CLOSED;
            json_object_del(json, key);
        } else if (target && !bal_take_id(reader, json, key, &room->exits[direction], error)) {
            return FALSE;
        }
    }
    return bal_json_check_empty(json, error);
}

static gpointer read_room(BalProjectReader *reader, json_t *json, BalId id, GError **error)
{
    g_autoptr(BalRoom) room = bal_room_new(id);
    json_t *background = NULL;
    json_t *exits = NULL;
    json_t *intended = NULL;
    if (!bal_json_take_text(json, "title", &room->title, error) ||
        (json_object_get(json, "encoding") && !bal_json_take_text(json, "encoding", &room->encoding, error)) ||
        !bal_take_objects(reader, json, room, error) || !bal_take_scenery(reader, json, room, error) ||
        !bal_take_reference(reader, json, "layout", "layouts", &room->layout, error) ||
        !bal_take_reference(reader, json, "tileset", "tilesets", &room->tileset, error) ||
        !bal_json_take_int(json, "x", -BAL_MAX_WORLD_PLACE, BAL_MAX_WORLD_PLACE, &room->place.x, error) ||
        !bal_json_take_int(json, "y", -BAL_MAX_WORLD_PLACE, BAL_MAX_WORLD_PLACE, &room->place.y, error) ||
        !bal_json_unpack(json, error, "{s:o, s:o, s?o}", "background", &background, "exits", &exits, "intended",
                         &intended) ||
        (intended && !bal_json_within("intended", bal_warnings_from_json(intended, &room->intended, error), error)) ||
        !bal_json_within("background", read_background(reader, background, &room->background, error), error) ||
        !bal_json_within("exits", read_exits(reader, exits, room, error), error))
        return NULL;
    return g_steal_pointer(&room);
}

static gboolean check_room(const BalProjectReader *reader, const BalWorld *world, int number, GError **error)
{
    const BalRoom *room = bal_project_get_room(reader->project, number);
    int occupant = bal_world_room_at(world, room->place);
    if (occupant != number)
        return bal_fail(error, BAL_ERROR_INVALID, _("stands in the same place as room %d"), occupant);

    for (int direction = 0; direction < BAL_DIRECTION_COUNT; direction++) {
        BalId target = room->exits[direction];
        if (target != BAL_EXIT_FOLLOWS_GRID && target != BAL_EXIT_CLOSED &&
            !bal_check_reference(reader, bal_json_directions[direction], target, "rooms", error))
            return bal_json_within("exits", FALSE, error);
    }
    return bal_json_within("objects", bal_check_object_references(reader, room, error), error);
}

static gboolean check_rooms(const BalProjectReader *reader, GError **error)
{
    g_autoptr(BalWorld) world = bal_world_new(reader->project);
    for (int number = 0; number < bal_project_count_rooms(reader->project); number++)
        if (!check_room(reader, world, number, error)) {
            g_prefix_error(error, "rooms[%d]: ", number);
            return FALSE;
        }
    return TRUE;
}

static json_t *background_to_json(const BalBackground *background)
{
    const char *kind = bal_json_background_kinds[background->kind];
    if (background->kind == BAL_BACKGROUND_NONE)
        return json_pack("{s:s}", "kind", kind);
    if (background->kind == BAL_BACKGROUND_PLAIN)
        return json_pack("{s:s, s:i, s:i}", "kind", kind, "paper", background->paper, "ink", background->ink);
    return json_pack("{s:s, s:o}", "kind", kind, "source", json_integer(background->source));
}

static json_t *exits_to_json(const BalRoom *room)
{
    json_t *exits = json_object();
    for (int direction = 0; direction < BAL_DIRECTION_COUNT; direction++) {
        BalId target = room->exits[direction];
        if (target != BAL_EXIT_FOLLOWS_GRID)
            json_object_set_new(exits, bal_json_directions[direction],
                                target == BAL_EXIT_CLOSED ? json_null() : json_integer(target));
    }
    return exits;
}

static json_t *room_to_json(const BalProject *project, gconstpointer item)
{
    const BalRoom *room = item;
    json_t *json =
        json_pack("{s:o, s:s, s:o, s:o, s:i, s:i, s:o, s:o, s:o*, s:s*, s:o*}", "id", json_integer(room->value.id),
                  "title", room->title, "layout", json_integer(room->layout), "tileset", json_integer(room->tileset),
                  "x", room->place.x, "y", room->place.y, "background", background_to_json(&room->background), "exits",
                  exits_to_json(room), "intended", room->intended ? bal_warnings_to_json(room->intended) : NULL,
                  "encoding", *room->encoding ? room->encoding : NULL, "objects", bal_objects_to_json(room));
    return bal_add_scenery_to_json(room, json);
}

static void convert_room(gpointer asset, BalConverter *converter)
{
    BalRoom *room = asset;
    if (!converter->colours)
        return;
    room->bank = BAL_NO_BANK;
    if (room->background.kind == BAL_BACKGROUND_PLAIN) {
        room->background.ink = converter->colours[room->background.ink];
        room->background.paper = converter->colours[room->background.paper];
    }
}

static gboolean room_uses(const BalProject *project, gconstpointer asset, BalId id)
{
    const BalRoom *room = asset;
    for (int direction = 0; direction < BAL_DIRECTION_COUNT; direction++)
        if (room->exits[direction] == id)
            return TRUE;
    bal_for_each (BalObject, object, room->objects)
        if (object->type == id || object->sprite == id)
            return TRUE;
    return room->layout == id || room->tileset == id || bal_room_uses(project, room, id);
}

const BalKind bal_room_kind = {
    .key = "rooms",
    .shape = BAL_SHAPE(BalRoom),
    .list_at = offsetof(BalProject, rooms),
    .least = 1,
    .most = BAL_MAX_ROOMS,
    .name_at = offsetof(BalRoom, title),
    .unnamed = N_("Room %d"),
    .page = "room",
    .part = "tables",
    .read = read_room,
    .write = room_to_json,
    .check = check_rooms,
    .convert = convert_room,
    .uses = room_uses,
};
