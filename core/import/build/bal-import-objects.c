#include "bal-import-objects.h"

#include "bal-fields.h"

#include <stdlib.h>
#include <string.h>

BalObject *bal_import_add_object(BalProject *draft, BalId room, const char *type, BalRole role, BalPoint at,
                                 GError **error)
{
    const BalObjectType *found = bal_list_get(draft->object_types, bal_object_types_find(draft->object_types, type));
    if (!found) {
        BalObjectType *made = bal_project_add_object_type(draft, type, error);
        if (!made)
            return NULL;
        made->role = role;
        found = made;
    }
    return bal_project_add_object(draft, room, found->value.id,
                                  (BalPoint){bal_import_limit_place(at.x), bal_import_limit_place(at.y)}, error);
}

void bal_import_widen_field(BalField *field, int value)
{
    field->least = MIN(field->least, value);
    field->is_word |= value < G_MININT8 || value > G_MAXUINT8;
    field->most = field->is_word ? G_MAXUINT16 : G_MAXUINT8;
}

gboolean bal_import_set_field(BalProject *draft, BalId room, const char *name, int value, gboolean widens)
{
    const BalList **objects = &bal_project_edit_room(draft, room)->objects;
    int last = bal_list_length(*objects) - 1;
    const BalObject *object = bal_list_at(BalObject, (*objects), last);
    BalObjectType *type = bal_project_edit_object_type(draft, object->type);
    int index = bal_fields_find(type->fields, name);
    BalField *field =
        index >= 0 ? bal_list_edit(&type->fields, index) : bal_project_add_field(draft, object->type, name, NULL);
    if (!field || field->kind != BAL_FIELD_NUMBER)
        return FALSE;
    if (widens || index < 0)
        bal_import_widen_field(field, value);
    if (value != field->initial)
        bal_list_replace(objects, last, bal_object_with_value(object, field->value.id, &value));
    return TRUE;
}

void bal_import_set_value(BalProject *draft, BalId room, BalId object, const BalField *field, int value)
{
    const BalList **objects = &bal_project_edit_room(draft, room)->objects;
    bal_list_replace(objects, bal_list_index(*objects, object),
                     bal_object_with_value(bal_list_find(*objects, object), field->value.id,
                                           value == field->initial ? NULL : &value));
}

int bal_import_add_choice(BalField *field, const char *name)
{
    g_autofree char *line = g_strstrip(g_strdelimit(g_strdup(name), "\r\n", ' '));
    g_auto(GStrv) names = bal_field_list_choices(field);
    int found = bal_field_find_choice(field, line);
    if (found >= 0 || !*line || g_strv_length(names) == BAL_MAX_CHOICES)
        return found;
    g_autofree char *lines = g_strconcat(field->choices, *field->choices ? "\n" : "", line, NULL);
    bal_text_set(&field->choices, lines);
    return (int)g_strv_length(names);
}

void bal_import_set_sprite(BalProject *draft, BalObject *object, BalId sprite)
{
    BalObjectType *type = bal_project_edit_object_type(draft, object->type);
    type->sprite = type->sprite ? type->sprite : sprite;
    object->sprite = sprite == type->sprite ? BAL_NO_ID : sprite;
}

void bal_import_set_patrol(BalObject *object, BalPoint end)
{
    BalPoint at = object->at;
    end = (BalPoint){bal_import_limit_place(end.x), bal_import_limit_place(end.y)};
    object->motion = bal_point_equal(at, end) ? BAL_MOTION_STILL : BAL_MOTION_PATROL;
    object->least = (BalPoint){MIN(at.x, end.x), MIN(at.y, end.y)};
    object->most = (BalPoint){MAX(at.x, end.x), MAX(at.y, end.y)};
    object->starts_left = end.x < at.x;
    object->starts_up = end.y < at.y;
}

static int compare_types(const void *a, const void *b)
{
    const char *name = (*(const BalObjectType *const *)a)->name;
    const char *other = (*(const BalObjectType *const *)b)->name;
    return strlen(name) != strlen(other) ? (int)strlen(name) - (int)strlen(other) : strcmp(name, other);
}

void bal_import_sort_types(BalProject *draft, int first)
{
    BalList *types = bal_value_edit(&draft->object_types);
    qsort(types->items + first, bal_list_length(types) - first, sizeof *types->items, compare_types);
}

void bal_import_allow_objects(BalProject *draft)
{
    for (int number = 0; number < bal_project_count_rooms(draft); number++)
        draft->play.most_objects =
            MAX(draft->play.most_objects, bal_list_length(bal_project_get_room(draft, number)->objects));
}
