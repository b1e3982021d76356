#include "bal-import-objects.h"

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

static void widen(BalField *field, int value)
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
    if (!field)
        return FALSE;
    if (widens || index < 0)
        widen(field, value);
    if (value != field->initial)
        bal_list_replace(objects, last, bal_object_with_value(object, field->value.id, &value));
    return TRUE;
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
