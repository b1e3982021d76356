#include "bal-cast-json.h"

#include "bal-error.h"
#include "bal-layers.h"
#include "bal-project-json.h"

#include <glib/gi18n.h>

#define WORDS(...)        \
    (const char *const[]) \
    {                     \
        __VA_ARGS__, NULL \
    }
#define NUMBER(Type, key, member, least, most)                          \
    {                                                                   \
        key, offsetof(Type, member), BAL_JSON_NUMBER, least, most, NULL \
    }
#define PLACE(Type, key, member) NUMBER(Type, key, member, -BAL_MAX_OBJECT_PLACE, BAL_MAX_OBJECT_PLACE)
#define FLAG(Type, key, member)                                \
    {                                                          \
        key, offsetof(Type, member), BAL_JSON_FLAG, 0, 0, NULL \
    }
#define CHOICE(Type, key, member, words)                          \
    {                                                             \
        key, offsetof(Type, member), BAL_JSON_CHOICE, 0, 0, words \
    }
#define CYCLE(word, direction)                                                        \
    NUMBER(BalSprite, word "_first", cycles[direction].first, 0, BAL_MAX_FRAMES - 1), \
        NUMBER(BalSprite, word "_count", cycles[direction].count, 0, BAL_MAX_FRAMES)

static const BalJsonMember sprite_members[] = {
    CHOICE(BalSprite, "mode", mode, (WORDS("ld", "or", "xor", "mask"))),
    CHOICE(BalSprite, "erasing", erasing, (WORDS("restore", "xor", "blank", "attributes"))),
    FLAG(BalSprite, "with_colours", with_colours),
    NUMBER(BalSprite, "step", step, 1, BAL_CHAR_SIZE),
    NUMBER(BalSprite, "steps_a_frame", steps_a_frame, 1, G_MAXUINT8),
    CYCLE("left", BAL_LEFT),
    CYCLE("right", BAL_RIGHT),
    CYCLE("up", BAL_UP),
    CYCLE("down", BAL_DOWN),
    {0},
};

static const BalJsonMember field_members[] = {
    FLAG(BalField, "word", is_word),
    NUMBER(BalField, "least", least, G_MININT16, G_MAXUINT16),
    NUMBER(BalField, "most", most, G_MININT16, G_MAXUINT16),
    NUMBER(BalField, "initial", initial, G_MININT16, G_MAXUINT16),
    {0},
};

static const BalJsonMember type_members[] = {
    CHOICE(BalObjectType, "role", role, (WORDS("scenery", "enemy", "prize"))),
    {0},
};

static const BalJsonMember object_members[] = {
    PLACE(BalObject, "x", at.x),
    PLACE(BalObject, "y", at.y),
    CHOICE(BalObject, "motion", motion, (WORDS("still", "patrol", "chase"))),
    NUMBER(BalObject, "speed", speed, 0, BAL_MAX_SPEED),
    PLACE(BalObject, "least_x", least.x),
    PLACE(BalObject, "least_y", least.y),
    PLACE(BalObject, "most_x", most.x),
    PLACE(BalObject, "most_y", most.y),
    FLAG(BalObject, "starts_left", starts_left),
    FLAG(BalObject, "starts_up", starts_up),
    NUMBER(BalObject, "range", range, 0, G_MAXUINT8),
    {0},
};

static const BalJsonMember play_members[] = {
    PLACE(BalPlay, "x", start.x),
    PLACE(BalPlay, "y", start.y),
    CHOICE(BalPlay, "style", style, (WORDS("platforms", "from-above"))),
    NUMBER(BalPlay, "speed", speed, 1, BAL_CHAR_SIZE),
    NUMBER(BalPlay, "jump_height", jump_height, 0, G_MAXUINT8),
    NUMBER(BalPlay, "jump_steps", jump_steps, 1, G_MAXINT8),
    NUMBER(BalPlay, "most_objects", most_objects, 0, BAL_MAX_OBJECTS),
    {0},
};

static gboolean take_sprite_id(BalProjectReader *reader, json_t *json, const char *key, BalId *id, GError **error)
{
    return !json_object_get(json, key) || bal_take_reference(reader, json, key, "sprites", id, error);
}

static json_t *optional_id(BalId id)
{
    return id ? json_integer(id) : NULL;
}

static json_t *named_to_json(const BalValue *value, const char *name, const BalJsonMember *members)
{
    return bal_json_add_members(json_pack("{s:i, s:s}", "id", value->id, "name", name), members, value);
}

static gboolean is_size_of(const BalPicture *picture, const BalPicture *other)
{
    return picture->columns == other->columns && picture->rows == other->rows;
}

static gboolean read_layers(json_t *layers, const BalMachine *machine, BalFrame *frame, GError **error)
{
    if (bal_machine_for_frames(machine) == machine || !json_is_array(layers))
        return bal_fail(error, BAL_ERROR_INVALID, _("must be a list of pictures, in SCREEN 1 or 2"));
    for (gsize i = 0; i < json_array_size(layers); i++) {
        g_autoptr(BalPicture) layer = bal_picture_from_json(json_array_get(layers, i), machine, error);
        if (!layer)
            return FALSE;
        if (!is_size_of(layer, frame->picture))
            return bal_fail(error, BAL_ERROR_INVALID, _("a layer is not the size of its frame"));
        bal_value_take(&frame->picture, bal_picture_lay_ink(layer, frame->picture));
    }
    return TRUE;
}

static gpointer read_frame(BalProjectReader *reader, json_t *json, BalId id, GError **error)
{
    const BalMachine *machine = reader->project->machine;
    json_t *picture_json = NULL;
    json_t *mask_json = NULL;
    json_t *layers = NULL;
    if (!bal_json_unpack(json, error, "{s:o, s:o, s?o}", "picture", &picture_json, "mask", &mask_json, "layers",
                         &layers))
        return NULL;
    g_autoptr(BalPicture) picture = bal_picture_from_json(picture_json, machine, error);
    g_autoptr(BalPicture) mask = picture ? bal_picture_from_json(mask_json, machine, error) : NULL;
    g_autoptr(BalFrame) frame = mask ? bal_frame_new(id, picture, mask) : NULL;
    if (!frame || (layers && !bal_json_within("layers", read_layers(layers, machine, frame, error), error)))
        return NULL;
    return g_steal_pointer(&frame);
}

static json_t *frame_to_json(const BalFrame *frame, const BalMachine *machine)
{
    g_autoptr(GPtrArray) layers =
        bal_machine_for_frames(machine) == machine ? NULL : bal_picture_peel_layers(frame->picture, machine);
    json_t *others = layers && layers->len > 1 ? json_array() : NULL;
    for (guint i = 1; others && i < layers->len; i++)
        json_array_append_new(others, bal_picture_to_json(layers->pdata[i]));
    g_autoptr(BalPicture) mask = bal_mask_convert(frame->mask, machine);
    return json_pack("{s:i, s:o, s:o*, s:o}", "id", frame->value.id, "picture",
                     bal_picture_to_json(layers ? layers->pdata[0] : frame->picture), "layers", others, "mask",
                     bal_picture_to_json(mask));
}

static gboolean check_sprite(const BalSprite *sprite, GError **error)
{
    const BalFrame *first = bal_list_at(BalFrame, sprite->frames, 0);
    for (int i = 0; i < bal_list_length(sprite->frames); i++) {
        const BalFrame *frame = bal_list_at(BalFrame, sprite->frames, i);
        if (!is_size_of(frame->picture, first->picture) || !is_size_of(frame->mask, first->picture))
            return bal_fail(error, BAL_ERROR_INVALID, _("frame %d or its mask is not the size of the first frame"), i);
    }
    return BAL_CHAR_SIZE % sprite->step == 0 || bal_fail(error, BAL_ERROR_INVALID, _("“step” must be 1, 2, 4 or 8"));
}

static gpointer read_sprite(BalProjectReader *reader, json_t *json, BalId id, GError **error)
{
    g_autoptr(BalSprite) sprite = bal_sprite_new(id, "");
    gboolean is_read = bal_json_take_text(json, "name", &sprite->name, error) &&
                       bal_json_take_members(json, sprite_members, sprite, error) &&
                       bal_take_list(reader, json, "frames", 1, BAL_MAX_FRAMES, read_frame, &sprite->frames, error) &&
                       bal_json_check_empty(json, error) && check_sprite(sprite, error);
    return is_read ? g_steal_pointer(&sprite) : NULL;
}

static json_t *sprites_to_json(const BalProject *project)
{
    json_t *sprites = json_array();
    bal_for_each (BalSprite, sprite, project->sprites) {
        json_t *frames = json_array();
        bal_for_each (BalFrame, frame, sprite->frames)
            json_array_append_new(frames, frame_to_json(frame, project->machine));
        json_t *json = named_to_json(&sprite->value, sprite->name, sprite_members);
        json_object_set_new(json, "frames", frames);
        json_array_append_new(sprites, json);
    }
    return sprites;
}

static gpointer read_field(BalProjectReader *reader, json_t *json, BalId id, GError **error)
{
    g_autoptr(BalField) field = bal_field_new(id, "");
    gboolean is_read = bal_json_take_text(json, "name", &field->name, error) &&
                       bal_json_take_members(json, field_members, field, error) && bal_json_check_empty(json, error);
    return is_read ? g_steal_pointer(&field) : NULL;
}

static json_t *field_to_json(gconstpointer item)
{
    return named_to_json(item, ((const BalField *)item)->name, field_members);
}

static gpointer read_type(BalProjectReader *reader, json_t *json, BalId id, GError **error)
{
    g_autoptr(BalObjectType) type = bal_object_type_new(id, "");
    gboolean is_read = bal_json_take_text(json, "name", &type->name, error) &&
                       bal_json_take_members(json, type_members, type, error) &&
                       take_sprite_id(reader, json, "sprite", &type->sprite, error) &&
                       bal_take_list(reader, json, "fields", 0, BAL_MAX_FIELDS, read_field, &type->fields, error) &&
                       bal_json_check_empty(json, error);
    return is_read ? g_steal_pointer(&type) : NULL;
}

static json_t *type_to_json(gconstpointer item)
{
    const BalObjectType *type = item;
    json_t *json = named_to_json(item, type->name, type_members);
    json_object_update_new(json, json_pack("{s:o*, s:o}", "sprite", optional_id(type->sprite), "fields",
                                           bal_list_to_json(type->fields, field_to_json)));
    return json;
}

/* A key that is no field of the type is left over, and so refused. */
static gboolean read_values(const BalProjectReader *reader, json_t *json, const BalObjectType *type, BalObject **object,
                            GError **error)
{
    for (int i = 0; i < bal_list_length(type->fields); i++) {
        BalId field = bal_list_at(BalField, type->fields, i)->value.id;
        g_autofree char *key = g_strdup_printf("%u", bal_get_file_id(reader, field));
        int value = 0;
        if (!json_object_get(json, key))
            continue;
        if (!bal_json_take_int(json, key, G_MININT, G_MAXINT, &value, error))
            return FALSE;
        bal_value_take(object, bal_object_with_value(*object, field, &value));
    }
    return bal_json_check_empty(json, error);
}

static gpointer read_object(BalProjectReader *reader, json_t *json, BalId id, GError **error)
{
    g_autoptr(BalObject) object = bal_object_new(id, BAL_NO_ID, (BalPoint){0, 0});
    json_t *values = NULL;
    gboolean is_read =
        bal_take_reference(reader, json, "type", "object_types", &object->type, error) &&
        take_sprite_id(reader, json, "sprite", &object->sprite, error) &&
        bal_json_take_members(json, object_members, object, error) &&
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
                             optional_id(object->sprite));
    json_object_set_new(bal_json_add_members(json, object_members, object), "values", values);
    return json;
}

static gboolean take_play(BalProjectReader *reader, json_t *root, GError **error)
{
    json_t *json = json_object_get(root, "play");
    BalPlay *play = &reader->project->play;
    if (json && !(take_sprite_id(reader, json, "hero", &play->hero, error) &&
                  bal_json_take_members(json, play_members, play, error) && bal_json_check_empty(json, error)))
        return bal_json_within("play", FALSE, error);
    json_object_del(root, "play");
    return TRUE;
}

gboolean bal_take_cast(BalProjectReader *reader, json_t *root, GError **error)
{
    BalProject *project = reader->project;
    return bal_take_list(reader, root, "sprites", 0, BAL_MAX_SPRITES, read_sprite, &project->sprites, error) &&
           bal_take_list(reader, root, "object_types", 0, BAL_MAX_OBJECT_TYPES, read_type, &project->object_types,
                         error) &&
           take_play(reader, root, error);
}

void bal_add_cast_to_json(const BalProject *project, json_t *root)
{
    json_t *play = json_pack("{s:o*}", "hero", optional_id(project->play.hero));
    json_object_set_new(root, "play", bal_json_add_members(play, play_members, &project->play));
    json_object_set_new(root, "object_types", bal_list_to_json(project->object_types, type_to_json));
    json_object_set_new(root, "sprites", sprites_to_json(project));
}

gboolean bal_take_objects(BalProjectReader *reader, json_t *json, BalRoom *room, GError **error)
{
    return bal_take_list(reader, json, "objects", 0, BAL_MAX_OBJECTS, read_object, &room->objects, error);
}

json_t *bal_objects_to_json(const BalRoom *room)
{
    return bal_list_length(room->objects) > 0 ? bal_list_to_json(room->objects, object_to_json) : NULL;
}
