#include "bal-cast-edits.h"

#include "bal-error.h"

#include <glib/gi18n.h>

/* Uses up `item`. */
static gpointer append_within(const BalList **list, gpointer item, int most, const char *refusal, GError **error)
{
    if (bal_list_length(*list) >= most) {
        g_set_error(error, BAL_ERROR, BAL_ERROR_LIMIT, refusal, most);
        bal_value_unref(item);
        return NULL;
    }
    bal_list_append(list, item);
    return item;
}

BalSprite *bal_project_add_sprite(BalProject *draft, const char *name, GError **error)
{
    return append_within(&draft->sprites, bal_sprite_new(bal_project_new_id(draft), name), BAL_MAX_SPRITES,
                         _("a project holds at most %d sprites"), error);
}

BalFrame *bal_project_add_frame(BalProject *draft, BalId sprite, const BalPicture *picture, const BalPicture *mask,
                                GError **error)
{
    return append_within(&bal_project_edit_sprite(draft, sprite)->frames,
                         bal_frame_new(bal_project_new_id(draft), picture, mask), BAL_MAX_FRAMES,
                         _("a sprite holds at most %d frames"), error);
}

BalObjectType *bal_project_add_object_type(BalProject *draft, const char *name, GError **error)
{
    return append_within(&draft->object_types, bal_object_type_new(bal_project_new_id(draft), name),
                         BAL_MAX_OBJECT_TYPES, _("a project holds at most %d object types"), error);
}

BalField *bal_project_add_field(BalProject *draft, BalId type, const char *name, GError **error)
{
    return append_within(&bal_project_edit_object_type(draft, type)->fields,
                         bal_field_new(bal_project_new_id(draft), name), BAL_MAX_FIELDS,
                         _("an object type holds at most %d fields"), error);
}

BalObject *bal_project_add_object(BalProject *draft, BalId room, BalId type, BalPoint at, GError **error)
{
    g_return_val_if_fail(bal_list_find(draft->object_types, type), NULL);
    return append_within(&bal_project_edit_room(draft, room)->objects,
                         bal_object_new(bal_project_new_id(draft), type, at), BAL_MAX_OBJECTS,
                         _("a room holds at most %d objects"), error);
}

BalSprite *bal_project_edit_sprite(BalProject *draft, BalId sprite)
{
    return bal_list_edit_by_id(&draft->sprites, sprite);
}

BalObjectType *bal_project_edit_object_type(BalProject *draft, BalId type)
{
    return bal_list_edit_by_id(&draft->object_types, type);
}

BalObject *bal_project_edit_object(BalProject *draft, BalId room, BalId object)
{
    return bal_list_edit_by_id(&bal_project_edit_room(draft, room)->objects, object);
}

/* Ids are unique in a project, so one sweep serves for a sprite, a type and a field. */
static void forget_in_room(BalRoom *room, BalId gone)
{
    for (int index = bal_list_length(room->objects) - 1; index >= 0; index--) {
        BalObject *object = bal_object_with_value(bal_list_at(BalObject, room->objects, index), gone, NULL);
        if (object->sprite == gone)
            object->sprite = BAL_NO_ID;
        bal_list_replace(&room->objects, index, object);
        if (object->type == gone)
            bal_list_remove(&room->objects, index);
    }
}

static void remove_and_forget(BalProject *draft, const BalList **list, BalId gone)
{
    bal_list_remove(list, bal_list_index(*list, gone));
    for (int number = 0; number < bal_project_count_rooms(draft); number++)
        if (bal_list_length(bal_project_get_room(draft, number)->objects) > 0)
            forget_in_room(bal_list_edit(&draft->rooms, number), gone);
}

void bal_project_remove_sprite(BalProject *draft, BalId sprite)
{
    g_return_if_fail(bal_list_find(draft->sprites, sprite));
    remove_and_forget(draft, &draft->sprites, sprite);
    if (draft->play.hero == sprite)
        draft->play.hero = BAL_NO_ID;
    for (int index = 0; index < bal_list_length(draft->object_types); index++)
        if (bal_list_at(BalObjectType, draft->object_types, index)->sprite == sprite)
            bal_list_edit_at(BalObjectType, &draft->object_types, index)->sprite = BAL_NO_ID;
}

void bal_project_remove_object_type(BalProject *draft, BalId type)
{
    g_return_if_fail(bal_list_find(draft->object_types, type));
    remove_and_forget(draft, &draft->object_types, type);
    for (int index = 0; index < bal_list_length(draft->object_types); index++)
        if (bal_list_at(BalObjectType, draft->object_types, index)->key == type)
            bal_list_edit_at(BalObjectType, &draft->object_types, index)->key = BAL_NO_ID;
}

void bal_project_remove_field(BalProject *draft, BalId type, BalId field)
{
    remove_and_forget(draft, &bal_project_edit_object_type(draft, type)->fields, field);
}

const BalObjectType *bal_project_get_object_type(const BalProject *project, const BalObject *object)
{
    return bal_list_find(project->object_types, object->type);
}

const BalObjectType *bal_project_get_key_type(const BalProject *project, const BalObjectType *lock)
{
    const BalObjectType *found = NULL;
    bal_for_each (BalObjectType, type, project->object_types)
        if (type->role == BAL_ROLE_KEY && (!found || type->value.id == lock->key))
            found = type;
    return found;
}

gboolean bal_object_looks_like_tile(const BalProject *project, const BalObject *object)
{
    return !object->sprite && bal_project_get_object_type(project, object)->tile;
}

gboolean bal_project_lets_move(const BalProject *project, const BalObject *object)
{
    return bal_project_get_object_type(project, object)->role <= BAL_ROLE_PRIZE &&
           !bal_object_looks_like_tile(project, object);
}

BalMotion bal_project_get_motion(const BalProject *project, const BalObject *object)
{
    return bal_project_lets_move(project, object) ? object->motion : BAL_MOTION_STILL;
}

const BalSprite *bal_project_get_object_sprite(const BalProject *project, const BalObject *object)
{
    BalId sprite = object->sprite ? object->sprite : bal_project_get_object_type(project, object)->sprite;
    return bal_object_looks_like_tile(project, object) ? NULL : bal_list_find(project->sprites, sprite);
}

BalRect bal_project_get_object_box(const BalProject *project, const BalObject *object)
{
    int side = project->area.tile_size;
    BalPoint cell = bal_point_to_cell(object->at, side);
    if (bal_object_looks_like_tile(project, object))
        return bal_rect_scale((BalRect){cell.x, cell.y, 1, 1}, side);
    const BalSprite *sprite = bal_project_get_object_sprite(project, object);
    BalPoint size = sprite ? bal_sprite_get_size(sprite) : (BalPoint){side, side};
    return (BalRect){object->at.x, object->at.y, size.x, size.y};
}
