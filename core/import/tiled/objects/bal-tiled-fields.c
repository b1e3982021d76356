#include "bal-tiled-fields.h"

#include "bal-fields.h"
#include "bal-import-objects.h"
#include "bal-tiled-classes.h"
#include "bal-tiled-references.h"
#include "bal-tmx-names.h"

#include <math.h>

/* It becomes a constant, so it is the same in every language. */
#define NO_CHOICE "none"

/* Of one type. Each is looked for in every object, so a file of nothing but names must not take for ever. */
enum { MOST_PROPERTIES = 4 * BAL_MAX_FIELDS };

/* The objects of one type. */
typedef struct {
    BalTiled *tiled;
    BalProject *draft;
    const BalTiledPlacements *placements;
    BalId type;
    const char *class;
    json_t *defaults;
    GPtrArray *objects; /* of BalTiledPlaced */
    json_t *values;     /* for each of those, by name: its own override its tile's, and those its class's */
} Troupe;

const BalTiledPlaced *bal_tiled_find_placed(const BalTiledPlacements *placements, int map, int id)
{
    g_autofree char *key = g_strdup_printf("%d %d", map, id);
    return id > 0 ? g_hash_table_lookup(placements->by_id, key) : NULL;
}

static const json_t *find_in_list(const json_t *list, const char *name)
{
    for (size_t i = 0; i < json_array_size(list); i++)
        if (g_str_equal(bal_tiled_get_text(json_array_get(list, i), "name"), name))
            return json_array_get(list, i);
    return NULL;
}

/* As the file has it, with its type; or NULL. */
static const json_t *find_property(const Troupe *troupe, guint index, const char *name)
{
    const BalTiledPlaced *placed = troupe->objects->pdata[index];
    const json_t *own = find_in_list(json_object_get(placed->given->json, "properties"), name);
    const json_t *tiles = own ? own : find_in_list(json_object_get(placed->tile, "properties"), name);
    return tiles ? tiles
                 : find_in_list(json_object_get(json_object_get(troupe->tiled->types, troupe->class), "members"), name);
}

static const json_t *get_value(const Troupe *troupe, guint index, const char *name)
{
    return json_object_get(json_array_get(troupe->values, index), name);
}

static gboolean read_number(const json_t *json, int *value)
{
    double number = bal_tiled_to_number(json, bal_tiled_to_flag(json) >= 0 ? (double)bal_tiled_to_flag(json) : NAN);
    gboolean fits = number >= G_MININT16 && number <= G_MAXUINT16 && number == floor(number);
    *value = fits ? (int)number : 0;
    return fits;
}

static gboolean is_word(const json_t *json)
{
    return json_string_length(json) > 0 && bal_tiled_to_flag(json) < 0 && isnan(bal_tiled_to_number(json, NAN));
}

static BalFieldKind choose_kind(const Troupe *troupe, const char *name)
{
    for (guint i = 0; i < troupe->objects->len; i++) {
        if (g_str_equal(bal_tiled_get_text(find_property(troupe, i, name), "type"), "object"))
            return BAL_FIELD_OBJECT;
        if (is_word(get_value(troupe, i, name)))
            return BAL_FIELD_CHOICE;
    }
    return BAL_FIELD_NUMBER;
}

/* The words of an enum whose values are their places, as choices; or NULL. A map and a project spell the key apart. */
static char *list_enum(const Troupe *troupe, const char *name)
{
    const json_t *type = NULL;
    for (guint i = 0; !type && i < troupe->objects->len; i++) {
        const json_t *property = find_property(troupe, i, name);
        type = json_object_get(
            troupe->tiled->types,
            bal_tiled_get_text(property, json_object_get(property, "propertytype") ? "propertytype" : "propertyType"));
    }
    const json_t *words = json_is_true(json_object_get(type, "valuesAsFlags")) ? NULL : json_object_get(type, "values");
    g_autoptr(BalField) trial = bal_field_new(BAL_NO_ID, name);
    for (int i = 0; i < (int)json_array_size(words); i++)
        if (!json_is_string(json_array_get(words, i)) ||
            bal_import_add_choice(trial, json_string_value(json_array_get(words, i))) != i)
            return NULL;
    return *trial->choices ? g_strdup(trial->choices) : NULL;
}

static gboolean has_numbers(const Troupe *troupe, const char *name)
{
    int value = 0;
    for (guint i = 0; i < troupe->objects->len; i++)
        if (read_number(get_value(troupe, i, name), &value))
            return TRUE;
    return read_number(json_object_get(troupe->defaults, name), &value);
}

static gboolean is_blank(const json_t *json)
{
    return !json || (json_is_string(json) && json_string_length(json) == 0);
}

/* NULL where nothing of that name can be kept, or the type is full. */
static BalField *add_field(const Troupe *troupe, const char *name)
{
    g_autofree char *words = list_enum(troupe, name);
    BalFieldKind kind = words ? BAL_FIELD_CHOICE : choose_kind(troupe, name);
    BalField *field = kind != BAL_FIELD_NUMBER || has_numbers(troupe, name)
                          ? bal_project_add_field(troupe->draft, troupe->type, name, NULL)
                          : NULL;
    if (!field)
        return NULL;
    const json_t *usual = json_object_get(troupe->defaults, name);
    field->kind = kind;
    bal_text_set(&field->choices, words ? words : "");
    if (kind == BAL_FIELD_NUMBER || words)
        read_number(usual, &field->initial);
    else if (kind == BAL_FIELD_CHOICE && json_string_length(usual) > 0)
        bal_import_add_choice(field, json_string_value(usual));
    for (guint i = 0; kind == BAL_FIELD_CHOICE && !*field->choices && i < troupe->objects->len; i++)
        if (is_blank(get_value(troupe, i, name)))
            bal_import_add_choice(field, NO_CHOICE);
    if (kind == BAL_FIELD_NUMBER)
        bal_import_widen_field(field, field->initial);
    return field;
}

static gboolean read_choice(BalField *field, const json_t *json, gboolean is_enum, int *value)
{
    g_auto(GStrv) names = bal_field_list_choices(field);
    if (is_enum && read_number(json, value))
        return *value >= 0 && *value < (int)g_strv_length(names);
    g_autofree char *number = !json_is_string(json) && read_number(json, value) ? g_strdup_printf("%d", *value) : NULL;
    const char *word = is_blank(json) ? NO_CHOICE : number ? number : json_string_value(json);
    *value = word ? bal_import_add_choice(field, word) : -1;
    return *value >= 0;
}

static gboolean read_reference(const Troupe *troupe, guint index, const BalField *field, int *value)
{
    const json_t *json = json_object_get(find_property(troupe, index, field->name), "value");
    int number = bal_tiled_to_int(json, -1);
    const BalTiledPlaced *placed = troupe->objects->pdata[index];
    const BalTiledPlaced *target = bal_tiled_find_placed(troupe->placements, placed->given->map, number);
    const BalRoom *room = bal_project_get_room(troupe->draft, number);
    *value = BAL_NO_ID;
    if (field->kind == BAL_FIELD_OBJECT && target)
        *value = (int)target->object;
    else if (field->kind == BAL_FIELD_ROOM && room)
        *value = (int)room->value.id;
    else if (field->kind == BAL_FIELD_TILE && json_is_string(json))
        *value = (int)bal_tiled_read_tile_name(troupe->tiled, json_string_value(json));
    return *value || is_blank(json) || number == (field->kind == BAL_FIELD_ROOM ? -1 : 0);
}

static gboolean read_field(const Troupe *troupe, const char *name)
{
    const BalList **fields = &bal_project_edit_object_type(troupe->draft, troupe->type)->fields;
    int index = bal_fields_find(*fields, name);
    BalField *field = index >= 0 ? bal_list_edit(fields, index) : add_field(troupe, name);
    g_autofree char *words = list_enum(troupe, name);
    gboolean is_whole = field != NULL;
    for (guint i = 0; field && i < troupe->objects->len; i++) {
        const BalTiledPlaced *placed = troupe->objects->pdata[i];
        const json_t *json = get_value(troupe, i, name);
        int value = 0;
        if (!json)
            continue;
        gboolean is_read = field->kind == BAL_FIELD_NUMBER   ? read_number(json, &value)
                           : field->kind == BAL_FIELD_CHOICE ? read_choice(field, json, words != NULL, &value)
                                                             : read_reference(troupe, i, field, &value);
        if (is_read && field->kind == BAL_FIELD_NUMBER && (index < 0 || !troupe->tiled->is_own))
            bal_import_widen_field(field, value);
        if (is_read)
            bal_import_set_value(troupe->draft, placed->room, placed->object, field, value);
        is_whole &= is_read;
    }
    return is_whole;
}

/* A door that refers to one object leads to where that stands. */
static void aim_doors(const Troupe *troupe)
{
    const BalObjectType *type = bal_list_find(troupe->draft->object_types, troupe->type);
    const BalField *link = NULL;
    int links = 0;
    bal_for_each (BalField, field, type->fields)
        if (field->kind == BAL_FIELD_OBJECT && links++ == 0)
            link = field;
    for (guint i = 0; type->role == BAL_ROLE_DOOR && links == 1 && i < troupe->objects->len; i++) {
        const BalTiledPlaced *door = troupe->objects->pdata[i];
        const BalTiledPlaced *target = bal_tiled_find_placed(
            troupe->placements, door->given->map, bal_tiled_get_int(find_property(troupe, i, link->name), "value", 0));
        if (!target)
            continue;
        BalPoint at = bal_project_edit_object(troupe->draft, target->room, target->object)->at;
        BalObject *object = bal_project_edit_object(troupe->draft, door->room, door->object);
        object->leads_to = target->room;
        object->arrival = at;
    }
}

static void read_troupe(BalTiled *tiled, BalProject *draft, const BalTiledPlacements *placements,
                        const BalObjectType *type)
{
    g_autoptr(json_t) defaults = bal_tiled_read_defaults(tiled, type->name);
    g_autoptr(json_t) names = json_copy(defaults);
    g_autoptr(json_t) values = json_array();
    g_autoptr(GPtrArray) objects = g_ptr_array_new();
    for (guint i = 0; i < placements->all->len; i++) {
        BalTiledPlaced *placed = placements->all->pdata[i];
        if (placed->type != type->value.id)
            continue;
        json_t *own = json_copy(defaults);
        json_object_update_new(own, bal_tiled_read_values(tiled, placed->tile));
        json_object_update_new(own, bal_tiled_read_values(tiled, placed->given->json));
        json_object_update(names, own);
        json_array_append_new(values, own);
        g_ptr_array_add(objects, placed);
    }

    const Troupe troupe = {tiled, draft, placements, type->value.id, type->name, defaults, objects, values};
    int tried = 0;
    for (void *at = json_object_iter(names); at && objects->len > 0; at = json_object_iter_next(names, at)) {
        const char *name = json_object_iter_key(at);
        if (!g_str_has_prefix(name, BAL_TMX_OWN) && (tried++ >= MOST_PROPERTIES || !read_field(&troupe, name)))
            bal_tiled_mention(tiled, BAL_TILED_OBJECT_PROPERTIES, name);
    }
    if (!tiled->is_own)
        aim_doors(&troupe);
}

void bal_tiled_read_fields(BalTiled *tiled, BalProject *draft, const BalTiledPlacements *placements)
{
    g_autoptr(BalList) types = bal_value_ref(draft->object_types);
    bal_for_each (BalObjectType, type, types)
        read_troupe(tiled, draft, placements, type);
}
