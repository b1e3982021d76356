#include "bal-object.h"

#include "bal-limits.h"

#include <string.h>

enum { DEFAULT_RANGE = 96 };

static const BalValueShape field_shape = {offsetof(BalField, name), offsetof(BalField, is_word)};
static const BalValueShape type_shape = {offsetof(BalObjectType, name), offsetof(BalObjectType, sprite)};
static const BalValueShape object_shape = {offsetof(BalObject, type), offsetof(BalObject, type)};

BalField *bal_field_new(BalId id, const char *name)
{
    BalField *field = bal_value_new(&field_shape, sizeof *field);
    field->value.id = id;
    bal_text_set(&field->name, name);
    field->most = G_MAXUINT8;
    return field;
}

BalObjectType *bal_object_type_new(BalId id, const char *name)
{
    BalObjectType *type = bal_value_new(&type_shape, sizeof *type);
    type->value.id = id;
    type->fields = bal_list_new();
    bal_text_set(&type->name, name);
    return type;
}

BalObject *bal_object_new(BalId id, BalId type, BalPoint at)
{
    BalObject *object = bal_value_new(&object_shape, sizeof *object);
    object->value.id = id;
    object->type = type;
    object->at = object->least = object->most = at;
    object->speed = 1;
    object->range = DEFAULT_RANGE;
    return object;
}

BalPlay bal_play_default(void)
{
    return (BalPlay){.speed = 2, .jump_height = 36, .jump_steps = 12, .most_objects = 8};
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

    BalObject *changed = bal_value_new(&object_shape, sizeof *changed + values->len * sizeof(BalFieldValue));
    changed->value.id = object->value.id;
    memcpy((char *)changed + object_shape.plain_at, (const char *)object + object_shape.plain_at,
           offsetof(BalObject, values) - object_shape.plain_at);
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
