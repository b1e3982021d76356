/* Object types as a kind of asset, with their fields. */
#include "bal-cast-edits.h"
#include "bal-error.h"
#include "bal-fields.h"
#include "bal-kind.h"
#include "bal-project-lists.h"

#include <glib/gi18n.h>
#include <string.h>

static const BalJsonMember field_members[] = {
    BAL_MEMBER_FLAG(BalField, "word", is_word),
    BAL_MEMBER_NUMBER(BalField, "least", least, G_MININT16, G_MAXUINT16),
    BAL_MEMBER_NUMBER(BalField, "most", most, G_MININT16, G_MAXUINT16),
    BAL_MEMBER_NUMBER(BalField, "initial", initial, G_MININT16, G_MAXUINT16),
    {0},
};

static const BalJsonMember type_members[] = {
    BAL_MEMBER_CHOICE(BalObjectType, "role", role, bal_role_names),
    {0},
};

/* A number has no "kind". */
static const BalJsonMember kind_members[] = {
    BAL_MEMBER_CHOICE(BalField, "kind", kind, (BAL_MEMBER_WORDS("number", "choice", "room", "object", "tile", "text"))),
    {0},
};

static gboolean take_choices(json_t *json, BalField *field, GError **error)
{
    json_t *names = json_object_get(json, "choices");
    gboolean is_read = json_is_array(names) && json_array_size(names) <= BAL_MAX_CHOICES;
    g_autoptr(GString) lines = g_string_new(NULL);
    for (gsize i = 0; is_read && i < json_array_size(names); i++) {
        const char *name = json_string_value(json_array_get(names, i));
        is_read = name && *name && !strchr(name, '\n');
        g_string_append_printf(lines, "%s%s", i ? "\n" : "", is_read ? name : "");
    }
    bal_text_set(&field->choices, lines->str);
    json_object_del(json, "choices");
    return is_read ||
           bal_fail(error, BAL_ERROR_INVALID, _("“choices” must be a list of at most %d names"), BAL_MAX_CHOICES);
}

static gpointer read_field(BalProjectReader *reader, json_t *json, BalId id, GError **error)
{
    g_autoptr(BalField) field = bal_field_new(id, "");
    gboolean is_read = bal_json_take_text(json, "name", &field->name, error) &&
                       bal_json_take_members(json, field_members, field, error) &&
                       (!json_object_get(json, "kind") || bal_json_take_members(json, kind_members, field, error)) &&
                       (field->kind != BAL_FIELD_CHOICE || take_choices(json, field, error)) &&
                       bal_json_check_empty(json, error);
    field->initial = bal_field_is_reference(field) ? BAL_NO_ID : field->initial;
    return is_read ? g_steal_pointer(&field) : NULL;
}

static json_t *field_to_json(gconstpointer item)
{
    const BalField *field = item;
    json_t *json = bal_named_to_json(item, field->name, field_members);
    if (field->kind != BAL_FIELD_NUMBER)
        bal_json_add_members(json, kind_members, field);
    if (field->kind == BAL_FIELD_CHOICE) {
        g_auto(GStrv) names = bal_field_list_choices(field);
        json_t *choices = json_array();
        for (char **name = names; *name; name++)
            json_array_append_new(choices, json_string(*name));
        json_object_set_new(json, "choices", choices);
    }
    return json;
}

static gpointer read_type(BalProjectReader *reader, json_t *json, BalId id, GError **error)
{
    g_autoptr(BalObjectType) type = bal_object_type_new(id, "");
    gboolean is_read = bal_json_take_text(json, "name", &type->name, error) &&
                       bal_json_take_members(json, type_members, type, error) &&
                       bal_take_optional_reference(reader, json, "sprite", "sprites", &type->sprite, error) &&
                       bal_take_optional_reference(reader, json, "tile", "tiles", &type->tile, error) &&
                       (!json_object_get(json, "key") || bal_take_id(reader, json, "key", &type->key, error)) &&
                       bal_take_list(reader, json, "fields", 0, BAL_MAX_FIELDS, read_field, &type->fields, error) &&
                       bal_json_check_empty(json, error);
    return is_read ? g_steal_pointer(&type) : NULL;
}

/* A lock may name a later type. */
static gboolean check_keys(const BalProjectReader *reader, GError **error)
{
    bal_for_each (BalObjectType, type, reader->project->object_types)
        if (type->key && !bal_check_reference(reader, "key", type->key, "object_types", error))
            return bal_json_within("object_types", FALSE, error);
    return TRUE;
}

static json_t *type_to_json(const BalProject *project, gconstpointer item)
{
    const BalObjectType *type = item;
    json_t *json = bal_named_to_json(item, type->name, type_members);
    json_object_update_new(json,
                           json_pack("{s:o*, s:o*, s:o*, s:o}", "sprite", bal_optional_id_to_json(type->sprite), "tile",
                                     bal_optional_id_to_json(type->tile), "key", bal_optional_id_to_json(type->key),
                                     "fields", bal_list_to_json(type->fields, field_to_json)));
    return json;
}

static gboolean type_uses(const BalProject *project, gconstpointer asset, BalId id)
{
    const BalObjectType *type = asset;
    return type->sprite == id || type->tile == id || type->key == id;
}

/* A new type is most often for the sprite that has just been drawn. */
static gpointer add_type(BalProject *draft, BalPictureMaker new_picture, GError **error)
{
    BalObjectType *type = bal_project_add_object_type(draft, "", error);
    if (!type)
        return NULL;
    const BalValue *newest = bal_list_get(draft->sprites, bal_list_length(draft->sprites) - 1);
    type->sprite = newest ? newest->id : BAL_NO_ID;
    type->role = BAL_ROLE_ENEMY;
    return type;
}

static void renumber_type(gpointer copy, BalProject *draft, GHashTable *ids)
{
    BalObjectType *type = copy;
    type->sprite = bal_translate_id(ids, type->sprite);
    type->tile = bal_translate_id(ids, type->tile);
    type->key = bal_translate_id(ids, type->key);
    for (int number = 0; number < bal_list_length(type->fields); number++)
        bal_list_edit_at(BalField, &type->fields, number)->value.id = bal_project_new_id(draft);
}

static gboolean has_same_name(gconstpointer old, gconstpointer given)
{
    return g_str_equal(((const BalObjectType *)old)->name, ((const BalObjectType *)given)->name);
}

static const BalPicture *get_look(const BalProject *project, gconstpointer asset)
{
    if (((const BalObjectType *)asset)->tile)
        return bal_project_find_tile(project, ((const BalObjectType *)asset)->tile)->picture;
    const BalSprite *sprite = bal_list_find(project->sprites, ((const BalObjectType *)asset)->sprite);
    return sprite ? bal_list_at(BalFrame, sprite->frames, 0)->picture : NULL;
}

static const BalSimpleKind simple = {
    .add = add_type,
    .remove = bal_project_remove_object_type,
    .renumber = renumber_type,
    .is_same = has_same_name,
    .get_thumbnail = get_look,
    .thumbnail_role = BAL_PICTURE_FIGURE,
    .words.heading = N_("Object Types"),
    .words.list = N_("Object types"),
    .words.menu = N_("Type Menu"),
    .words.add = N_("Add Type"),
    .words.duplicate = N_("D_uplicate Type"),
    .words.remove = N_("_Delete Type"),
    .words.adding = N_("Add Object Type"),
    .words.moving = N_("Move Object Type"),
    .words.removing = N_("Delete Object Type"),
    .words.was_in_use = N_("Deleted the type, and its objects in every room"),
};

const BalKind bal_object_type_kind = {
    .key = "object_types",
    .shape = BAL_SHAPE(BalObjectType),
    .list_at = offsetof(BalProject, object_types),
    .most = BAL_MAX_OBJECT_TYPES,
    .name_at = offsetof(BalObjectType, name),
    .unnamed = N_("Type %d"),
    .page = "objects",
    .part = "objects",
    .read = read_type,
    .write = type_to_json,
    .check = check_keys,
    .convert = bal_converts_nothing,
    .uses = type_uses,
    .simple = &simple,
};
