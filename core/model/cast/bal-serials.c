#include "bal-serials.h"

#include "bal-cast-edits.h"
#include "bal-touch.h"

static GHashTable *find_referred(const BalProject *project)
{
    GHashTable *referred = g_hash_table_new(NULL, NULL);
    bal_for_each (BalRoom, room, project->rooms) {
        bal_for_each (BalObject, object, room->objects) {
            bal_for_each (BalField, field, bal_project_get_object_type(project, object)->fields)
                if (field->kind == BAL_FIELD_OBJECT)
                    g_hash_table_add(referred, GINT_TO_POINTER(bal_object_get_value(object, field)));
        }
    }
    return referred;
}

static gboolean share_a_side(const BalProject *project, const BalObject *one, const BalObject *other)
{
    BalRect near = bal_rect_grow(bal_project_get_object_cells(project, one), 1);
    BalRect met = bal_rect_intersect(near, bal_project_get_object_cells(project, other));
    gboolean is_beside = met.width == 1 && (met.x == near.x || met.x == near.x + near.width - 1);
    gboolean is_above_or_below = met.height == 1 && (met.y == near.y || met.y == near.y + near.height - 1);
    return met.width > 0 && !(is_beside && is_above_or_below);
}

static void give_number(BalSerials *serials, const BalProject *project, const BalRoom *room, const BalObject *object)
{
    g_hash_table_insert(serials->numbers, GUINT_TO_POINTER(object->value.id), GINT_TO_POINTER(serials->count + 1));
    if (bal_project_get_object_type(project, object)->role != BAL_ROLE_LOCK)
        return;
    bal_for_each (BalObject, other, room->objects)
        if (other->type == object->type && bal_serials_get(serials, other->value.id) == BAL_NO_SERIAL &&
            share_a_side(project, object, other))
            give_number(serials, project, room, other);
}

BalSerials *bal_serials_new(const BalProject *project)
{
    g_autoptr(GHashTable) referred = find_referred(project);
    BalSerials *serials = g_new(BalSerials, 1);
    *serials = (BalSerials){0, g_hash_table_new(NULL, NULL)};
    bal_for_each (BalRoom, room, project->rooms) {
        bal_for_each (BalObject, object, room->objects) {
            BalRole role = bal_project_get_object_type(project, object)->role;
            gboolean needs_one = role == BAL_ROLE_PRIZE || role == BAL_ROLE_KEY || role == BAL_ROLE_LOCK ||
                                 g_hash_table_contains(referred, GUINT_TO_POINTER(object->value.id));
            if (needs_one && bal_serials_get(serials, object->value.id) == BAL_NO_SERIAL) {
                give_number(serials, project, room, object);
                serials->count++;
            }
        }
    }
    return serials;
}

void bal_serials_free(BalSerials *serials)
{
    g_hash_table_unref(serials->numbers);
    g_free(serials);
}

int bal_serials_get(const BalSerials *serials, BalId object)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(serials->numbers, GUINT_TO_POINTER(object))) - 1;
}
