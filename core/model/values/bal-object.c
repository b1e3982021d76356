#include "bal-object.h"

#include "bal-limits.h"

#include <string.h>

enum { DEFAULT_RANGE = 96 };

const char *const bal_role_names[] = {"scenery", "enemy", "prize", "key", "lock", "door", "goal", NULL};

BAL_DEFINE_VALUE(BalField, offsetof(BalField, name), offsetof(BalField, is_word))
BAL_DEFINE_VALUE(BalObjectType, offsetof(BalObjectType, name), offsetof(BalObjectType, sprite))
BAL_DEFINE_VALUE(BalObject, offsetof(BalObject, type), offsetof(BalObject, type))

BalField *bal_field_new(BalId id, const char *name)
{
    BalField *field = bal_value_new(BAL_SHAPE(BalField), sizeof *field);
    field->value.id = id;
    bal_text_set(&field->name, name);
    field->most = G_MAXUINT8;
    return field;
}

BalObjectType *bal_object_type_new(BalId id, const char *name)
{
    BalObjectType *type = bal_value_new(BAL_SHAPE(BalObjectType), sizeof *type);
    type->value.id = id;
    type->fields = bal_list_new();
    bal_text_set(&type->name, name);
    return type;
}

BalObject *bal_object_new(BalId id, BalId type, BalPoint at)
{
    BalObject *object = bal_value_new(BAL_SHAPE(BalObject), sizeof *object);
    object->value.id = id;
    object->type = type;
    object->at = object->least = object->most = at;
    object->speed = 1;
    object->range = DEFAULT_RANGE;
    return object;
}

BalPlay bal_play_default(void)
{
    return (BalPlay){.speed = 2, .jump_height = 36, .jump_steps = 12, .most_objects = 8, .lives = BAL_USUAL_LIVES};
}

int bal_object_get_value(const BalObject *object, const BalField *field)
{
    for (int i = 0; i < bal_object_count_values(object); i++)
        if (object->values[i].field == field->value.id)
            return object->values[i].value;
    return field->initial;
}

BalObject *bal_object_with_value(const BalObject *object, BalId field, const int *value)
{
    g_autoptr(GArray) values = g_array_new(FALSE, FALSE, sizeof(BalFieldValue));
    guint before = 0;
    for (int i = 0; i < bal_object_count_values(object); i++) {
        before += object->values[i].field < field;
        if (object->values[i].field != field)
            g_array_append_val(values, object->values[i]);
    }
    if (value)
        g_array_insert_vals(values, before, &(BalFieldValue){field, *value}, 1);

    BalObject *changed = bal_value_new(BAL_SHAPE(BalObject), sizeof *changed + values->len * sizeof(BalFieldValue));
    changed->value.id = object->value.id;
    memcpy((char *)changed + BAL_SHAPE(BalObject)->plain_at, (const char *)object + BAL_SHAPE(BalObject)->plain_at,
           offsetof(BalObject, values) - BAL_SHAPE(BalObject)->plain_at);
    for (guint i = 0; i < values->len; i++)
        changed->values[i] = g_array_index(values, BalFieldValue, i);
    return changed;
}

void bal_object_shift(BalObject *draft, BalPoint offset)
{
    BalPoint *points[] = {&draft->at, &draft->least, &draft->most};
    for (gsize i = 0; i < G_N_ELEMENTS(points); i++) {
        points[i]->x = CLAMP(points[i]->x + offset.x, -BAL_MAX_OBJECT_PLACE, BAL_MAX_OBJECT_PLACE);
        points[i]->y = CLAMP(points[i]->y + offset.y, -BAL_MAX_OBJECT_PLACE, BAL_MAX_OBJECT_PLACE);
    }
}

int bal_object_types_find(const BalList *types, const char *name)
{
    for (int index = 0; index < bal_list_length(types); index++)
        if (g_str_equal(bal_list_at(BalObjectType, types, index)->name, name))
            return index;
    return -1;
}

int bal_fields_find(const BalList *fields, const char *name)
{
    for (int index = 0; index < bal_list_length(fields); index++)
        if (g_str_equal(bal_list_at(BalField, fields, index)->name, name))
            return index;
    return -1;
}
