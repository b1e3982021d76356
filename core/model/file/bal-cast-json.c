#include "bal-cast-json.h"

#include "bal-cast-edits.h"
#include "bal-fields.h"

#define PLACE(Type, key, member) BAL_MEMBER_NUMBER(Type, key, member, -BAL_MAX_OBJECT_PLACE, BAL_MAX_OBJECT_PLACE)

static const BalJsonMember object_members[] = {
    PLACE(BalObject, "x", at.x),
    PLACE(BalObject, "y", at.y),
    BAL_MEMBER_CHOICE(BalObject, "motion", motion, (BAL_MEMBER_WORDS("still", "patrol", "chase"))),
    BAL_MEMBER_NUMBER(BalObject, "speed", speed, 0, BAL_MAX_SPEED),
    PLACE(BalObject, "least_x", least.x),
    PLACE(BalObject, "least_y", least.y),
    PLACE(BalObject, "most_x", most.x),
    PLACE(BalObject, "most_y", most.y),
    BAL_MEMBER_FLAG(BalObject, "starts_left", starts_left),
    BAL_MEMBER_FLAG(BalObject, "starts_up", starts_up),
    BAL_MEMBER_NUMBER(BalObject, "range", range, 0, G_MAXUINT8),
    {0},
};

static const BalJsonMember arrival_members[] = {
    PLACE(BalObject, "x", arrival.x),
    PLACE(BalObject, "y", arrival.y),
    {0},
};

static const BalJsonMember play_members[] = {
    PLACE(BalPlay, "x", start.x),
    PLACE(BalPlay, "y", start.y),
    BAL_MEMBER_CHOICE(BalPlay, "style", style, (BAL_MEMBER_WORDS("platforms", "from-above"))),
    BAL_MEMBER_NUMBER(BalPlay, "speed", speed, 1, BAL_CHAR_SIZE),
    BAL_MEMBER_NUMBER(BalPlay, "jump_height", jump_height, 0, G_MAXUINT8),
    BAL_MEMBER_NUMBER(BalPlay, "jump_steps", jump_steps, 1, G_MAXINT8),
    BAL_MEMBER_NUMBER(BalPlay, "most_objects", most_objects, 0, BAL_MAX_OBJECTS),
    {0},
};

/* A key that is no field of the type is left over, and so refused. */
static gboolean read_values(const BalProjectReader *reader, json_t *json, const BalObjectType *type, BalObject **object,
                            GError **error)
{
    for (int i = 0; i < bal_list_length(type->fields); i++) {
        gboolean is_reference = bal_field_is_reference(bal_list_at(BalField, type->fields, i));
        BalId field = bal_list_at(BalField, type->fields, i)->value.id;
        g_autofree char *key = g_strdup_printf("%u", bal_get_file_id(reader, field));
        int value = 0;
        if (!json_object_get(json, key))
            continue;
        if (is_reference ? !bal_take_id(reader, json, key, (BalId *)&value, error)
                         : !bal_json_take_int(json, key, G_MININT, G_MAXINT, &value, error))
            return FALSE;
        bal_value_take(object, bal_object_with_value(*object, field, &value));
    }
    return bal_json_check_empty(json, error);
}

static gboolean take_door(const BalProjectReader *reader, json_t *json, BalObject *object, GError **error)
{
    json_t *door = json_object_get(json, "leads_to");
    gboolean is_read =
        !door || (bal_take_id(reader, door, "room", &object->leads_to, error) &&
                  bal_json_take_members(door, arrival_members, object, error) && bal_json_check_empty(door, error));
    json_object_del(json, "leads_to");
    return bal_json_within("leads_to", is_read, error);
}

static gpointer read_object(BalProjectReader *reader, json_t *json, BalId id, GError **error)
{
    g_autoptr(BalObject) object = bal_object_new(id, BAL_NO_ID, (BalPoint){0, 0});
    json_t *values = NULL;
    gboolean is_read =
        bal_take_reference(reader, json, "type", "object_types", &object->type, error) &&
        bal_take_optional_reference(reader, json, "sprite", "sprites", &object->sprite, error) &&
        bal_json_take_members(json, object_members, object, error) && take_door(reader, json, object, error) &&
        bal_json_unpack(json, error, "{s:o}", "values", &values) &&
        bal_json_within(
            "values",
            read_values(reader, values, bal_list_find(reader->project->object_types, object->type), &object, error),
            error);
    return is_read ? g_steal_pointer(&object) : NULL;
}

static json_t *object_to_json(gconstpointer item)
{
    const BalObject *object = item;
    json_t *values = json_object();
    for (int i = 0; i < bal_object_count_values(object); i++) {
        g_autofree char *key = g_strdup_printf("%u", object->values[i].field);
        json_object_set_new(values, key, json_integer(object->values[i].value));
    }
    json_t *json = json_pack("{s:i, s:i, s:o*}", "id", object->value.id, "type", object->type, "sprite",
                             bal_optional_id_to_json(object->sprite));
    json_object_set_new(bal_json_add_members(json, object_members, object), "values", values);
    if (object->leads_to)
        json_object_set_new(
            json, "leads_to",
            bal_json_add_members(json_pack("{s:i}", "room", object->leads_to), arrival_members, object));
    return json;
}

gboolean bal_take_play(BalProjectReader *reader, json_t *root, GError **error)
{
    json_t *json = json_object_get(root, "play");
    BalPlay *play = &reader->project->play;
    if (json && !(bal_take_optional_reference(reader, json, "hero", "sprites", &play->hero, error) &&
                  bal_json_take_members(json, play_members, play, error) &&
                  (!json_object_get(json, "lives") ||
                   bal_json_take_int(json, "lives", 1, BAL_MAX_LIVES, &play->lives, error)) &&
                  bal_json_check_empty(json, error)))
        return bal_json_within("play", FALSE, error);
    json_object_del(root, "play");
    return TRUE;
}

json_t *bal_play_to_json(const BalPlay *play)
{
    json_t *json = json_pack("{s:o*}", "hero", bal_optional_id_to_json(play->hero));
    bal_json_add_members(json, play_members, play);
    if (play->lives != BAL_USUAL_LIVES)
        json_object_set_new(json, "lives", json_integer(play->lives));
    return json;
}

gboolean bal_take_cast(BalProjectReader *reader, json_t *root, GError **error)
{
    return bal_take_assets(reader, root, &bal_sprite_kind, error) &&
           bal_take_assets(reader, root, &bal_object_type_kind, error) && bal_take_play(reader, root, error);
}

void bal_add_cast_to_json(const BalProject *project, json_t *root)
{
    json_object_set_new(root, "play", bal_play_to_json(&project->play));
    bal_add_assets_to_json(project, &bal_object_type_kind, root);
    bal_add_assets_to_json(project, &bal_sprite_kind, root);
}

gboolean bal_take_objects(BalProjectReader *reader, json_t *json, BalRoom *room, GError **error)
{
    return bal_take_list(reader, json, "objects", 0, BAL_MAX_OBJECTS, read_object, &room->objects, error);
}

json_t *bal_objects_to_json(const BalRoom *room)
{
    return bal_list_length(room->objects) > 0 ? bal_list_to_json(room->objects, object_to_json) : NULL;
}

gboolean bal_check_object_references(const BalProjectReader *reader, const BalRoom *room, GError **error)
{
    static const char *const lists[] = {[BAL_FIELD_ROOM] = "rooms",
                                        [BAL_FIELD_OBJECT] = "objects",
                                        [BAL_FIELD_TILE] = "tiles",
                                        [BAL_FIELD_TEXT] = "texts"};
    bal_for_each (BalObject, object, room->objects) {
        if (object->leads_to && !bal_check_reference(reader, "leads_to", object->leads_to, "rooms", error))
            return FALSE;
        bal_for_each (BalField, field, bal_project_get_object_type(reader->project, object)->fields) {
            BalId id = bal_field_is_reference(field) ? bal_object_get_value(object, field) : BAL_NO_ID;
            if (id && !bal_check_reference(reader, field->name, id, lists[field->kind], error))
                return FALSE;
        }
    }
    return TRUE;
}
