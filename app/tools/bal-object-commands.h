/* Placing and moving the current room's objects, and the hero's start. Points are pixels of the play area. */
#pragma once

#include "bal-editor.h"

typedef enum { BAL_GRIP_NONE, BAL_GRIP_START, BAL_GRIP_OBJECT, BAL_GRIP_LEAST, BAL_GRIP_MOST } BalGrip;

/* One drag, and one undo step. The owner sets the first two fields; the rest begin as zeros. */
typedef struct {
    BalEditor *editor;
    int snap;
    BalGrip grip;
    BalPoint hold; /* from the pointer to what it moves */
    BalPoint pressed;
    gboolean has_moved;
    guint gesture;
} BalObjectDrag;

/* What a press would take hold of. `object` may be NULL. */
BalGrip bal_find_grip(BalEditor *editor, BalPoint at, const BalObject **object);

/* Where a press would put a new object; no width where no type is chosen. */
BalRect bal_object_drag_get_ghost(const BalObjectDrag *drag, BalPoint at);

/* Takes hold of what is there, or of a copy of it; or else places an object of the chosen type. */
void bal_object_drag_press(BalObjectDrag *drag, BalPoint at, gboolean copies);
void bal_object_drag_move(BalObjectDrag *drag, BalPoint at);

/* `object` may be from another room, or another version of the project. */
void bal_paste_object(BalEditor *editor, const BalObject *object);
void bal_delete_object(BalEditor *editor);

/* Gives an object of the current room a patrol that holds it; where it has none, one from wall to wall. */
void bal_settle_patrol(BalEditor *editor, BalObject *draft, gboolean is_new);
