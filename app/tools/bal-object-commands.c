#include "bal-object-commands.h"

#include "bal-cast-edits.h"
#include "bal-touch.h"

#include <glib/gi18n.h>

enum { HANDLE_REACH = 4, LONGEST_FIRST_PATROL = 48 };

static gboolean is_near(BalPoint at, int x, int y)
{
    return ABS(at.x - x) <= HANDLE_REACH && ABS(at.y - y) <= HANDLE_REACH;
}

BalGrip bal_find_grip(BalEditor *editor, BalPoint at, const BalObject **object)
{
    const BalProject *project = bal_editor_get_project(editor);
    const BalRoom *room = bal_editor_get_room(editor);
    const BalObject *found = bal_editor_get_object(editor);
    BalGrip grip = BAL_GRIP_NONE;
    if (found && bal_project_get_motion(project, found) == BAL_MOTION_PATROL) {
        BalRect box = bal_project_get_patrol_box(project, found);
        if (is_near(at, box.x + box.width, box.y + box.height))
            grip = BAL_GRIP_MOST;
        else if (is_near(at, box.x, box.y))
            grip = BAL_GRIP_LEAST;
    }
    for (int i = bal_list_length(room->objects) - 1; !grip && i >= 0; i--) {
        found = bal_list_at(BalObject, room->objects, i);
        grip = bal_rect_contains(bal_project_get_object_box(project, found), at) ? BAL_GRIP_OBJECT : BAL_GRIP_NONE;
    }
    if (object)
        *object = grip ? found : NULL;
    if (!grip && project->start_room == room->value.id && bal_rect_contains(bal_project_get_start_box(project), at))
        grip = BAL_GRIP_START;
    return grip;
}

/* The snapped corner nearest to `at` that keeps an object in the room, or for NULL the hero. */
static BalPoint fit(const BalObjectDrag *drag, BalPoint at, const BalObject *object)
{
    const BalProject *project = bal_editor_get_project(drag->editor);
    BalRect room = bal_project_get_room_box(project);
    BalRect box = object ? bal_project_get_object_box(project, object) : bal_project_get_start_box(project);
    int snap = object && bal_object_looks_like_tile(project, object) ? project->area.tile_size : drag->snap;
    BalPoint cell = bal_point_to_cell((BalPoint){at.x + snap / 2, at.y + snap / 2}, snap);
    return (BalPoint){CLAMP(cell.x * snap, 0, MAX(room.width - box.width, 0)),
                      CLAMP(cell.y * snap, 0, MAX(room.height - box.height, 0))};
}

BalRect bal_object_drag_get_ghost(const BalObjectDrag *drag, BalPoint at)
{
    const BalProject *project = bal_editor_get_project(drag->editor);
    const BalObjectType *type = bal_editor_get_object_type(drag->editor);
    if (!type || !bal_rect_contains(bal_project_get_room_box(project), at))
        return (BalRect){0};
    const BalObject *model = &(BalObject){.type = type->value.id};
    BalRect box = bal_project_get_object_box(project, model);
    BalPoint corner = fit(drag, (BalPoint){at.x - box.width / 2, at.y - box.height / 2}, model);
    return (BalRect){corner.x, corner.y, box.width, box.height};
}

/* A field that the type has lost since `model` was copied must not come back. */
static BalObject *copy_object(const BalProject *project, const BalObject *model, BalId id)
{
    const BalObjectType *type = bal_list_find(project->object_types, model->type);
    BalObject *copy = bal_value_copy(model);
    copy->value.id = id;
    copy->sprite = bal_list_find(project->sprites, model->sprite) ? model->sprite : BAL_NO_ID;
    for (int i = 0; i < bal_object_count_values(model); i++)
        if (!bal_list_find(type->fields, model->values[i].field))
            bal_value_take(&copy, bal_object_with_value(copy, model->values[i].field, NULL));
    return copy;
}

static gboolean add_object(BalEditor *editor, const BalObject *model, guint gesture)
{
    BalId room = bal_editor_get_room(editor)->value.id;
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    g_autoptr(GError) error = NULL;
    const BalObject *added = bal_project_add_object(draft, room, model->type, model->at, &error);
    if (!added) {
        bal_editor_tell(editor, "%s", error->message);
        return FALSE;
    }

    BalId id = added->value.id;
    const BalList **objects = &bal_project_edit_room(draft, room)->objects;
    bal_list_replace(objects, bal_list_length(*objects) - 1, copy_object(draft, model, id));
    bal_editor_apply_in_gesture(editor, draft, _("Place Object"), gesture);
    bal_editor_set_object(editor, id);
    return TRUE;
}

static BalGrip place(BalObjectDrag *drag, BalPoint at)
{
    BalRect ghost = bal_object_drag_get_ghost(drag, at);
    if (ghost.width == 0) {
        bal_editor_set_object(drag->editor, BAL_NO_ID);
        return BAL_GRIP_NONE;
    }
    g_autoptr(BalObject) model =
        bal_object_new(BAL_NO_ID, bal_editor_get_object_type(drag->editor)->value.id, (BalPoint){ghost.x, ghost.y});
    return add_object(drag->editor, model, drag->gesture) ? BAL_GRIP_OBJECT : BAL_GRIP_NONE;
}

static BalPoint get_held_point(const BalObjectDrag *drag)
{
    const BalObject *object = bal_editor_get_object(drag->editor);
    if (!object)
        return bal_editor_get_project(drag->editor)->play.start;
    if (drag->grip == BAL_GRIP_OBJECT)
        return object->at;
    return drag->grip == BAL_GRIP_LEAST ? object->least : object->most;
}

void bal_object_drag_press(BalObjectDrag *drag, BalPoint at, gboolean copies)
{
    const BalObject *object = NULL;
    drag->gesture = bal_gesture_new();
    drag->grip = bal_find_grip(drag->editor, at, &object);
    if (drag->grip == BAL_GRIP_NONE)
        drag->grip = place(drag, at);
    else if (drag->grip == BAL_GRIP_OBJECT && copies)
        drag->grip = add_object(drag->editor, object, drag->gesture) ? BAL_GRIP_OBJECT : BAL_GRIP_NONE;
    else
        bal_editor_set_object(drag->editor, object ? object->value.id : BAL_NO_ID);

    drag->hold = (BalPoint){get_held_point(drag).x - at.x, get_held_point(drag).y - at.y};
    drag->pressed = at;
    drag->has_moved = FALSE;
}

static void move_object(const BalObjectDrag *drag, BalObject *object, BalPoint wanted)
{
    BalPoint to = fit(drag, wanted, object);
    if (drag->grip == BAL_GRIP_OBJECT)
        bal_object_shift(object, (BalPoint){to.x - object->at.x, to.y - object->at.y});
    else if (drag->grip == BAL_GRIP_LEAST)
        object->least = to;
    else
        object->most = to;
    bal_settle_patrol(drag->editor, object, FALSE);
}

void bal_object_drag_move(BalObjectDrag *drag, BalPoint at)
{
    /* A click must not snap what was placed more finely. */
    drag->has_moved |= ABS(at.x - drag->pressed.x) + ABS(at.y - drag->pressed.y) >= MIN(drag->snap, 2);
    const BalObject *object = bal_editor_get_object(drag->editor);
    if (!drag->has_moved || drag->grip == BAL_GRIP_NONE || (drag->grip != BAL_GRIP_START && !object))
        return;

    BalPoint wanted = {at.x + drag->hold.x, at.y + drag->hold.y};
    g_autoptr(BalProject) draft = bal_editor_new_draft(drag->editor);
    if (drag->grip == BAL_GRIP_START)
        draft->play.start = fit(drag, wanted, NULL);
    else
        move_object(drag, bal_project_edit_object(draft, bal_editor_get_room(drag->editor)->value.id, object->value.id),
                    wanted);
    bal_editor_apply_in_gesture(drag->editor, draft,
                                drag->grip == BAL_GRIP_START ? _("Move the Start") : _("Move Object"), drag->gesture);
}

void bal_paste_object(BalEditor *editor, const BalObject *object)
{
    if (object && bal_list_find(bal_editor_get_project(editor)->object_types, object->type))
        add_object(editor, object, 0);
    else
        bal_editor_tell(editor, _("No object has been copied"));
}

void bal_delete_object(BalEditor *editor)
{
    const BalObject *object = bal_editor_get_object(editor);
    if (!object)
        return;
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    BalRoom *room = bal_project_edit_room(draft, bal_editor_get_room(editor)->value.id);
    bal_list_remove(&room->objects, bal_list_index(room->objects, object->value.id));
    bal_editor_apply(editor, draft, _("Delete Object"));
}

static int measure_free_run(BalEditor *editor, BalRect box, int step)
{
    int run = 0;
    for (box.x += step; run < LONGEST_FIRST_PATROL &&
                        bal_box_is_free(bal_editor_get_project(editor), bal_editor_get_room_number(editor), box);
         box.x += step)
        run++;
    return run;
}

void bal_settle_patrol(BalEditor *editor, BalObject *draft, gboolean is_new)
{
    BalRect room = bal_project_get_room_box(bal_editor_get_project(editor));
    BalRect box = bal_project_get_object_box(bal_editor_get_project(editor), draft);
    if (is_new && bal_point_equal(draft->least, draft->most)) {
        draft->least = (BalPoint){box.x - measure_free_run(editor, box, -1), box.y};
        draft->most = (BalPoint){box.x + measure_free_run(editor, box, 1), box.y};
    }
    draft->least = (BalPoint){MIN(MAX(draft->least.x, 0), box.x), MIN(MAX(draft->least.y, 0), box.y)};
    draft->most = (BalPoint){MAX(MIN(draft->most.x, room.width - box.width), box.x),
                             MAX(MIN(draft->most.y, room.height - box.height), box.y)};
}
