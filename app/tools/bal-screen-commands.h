/* Arranging the chosen screen, its places and the play area on the display. Boxes are in character cells. */
#pragma once

#include "bal-editor.h"

/* Either may be NULL. The place is the screen's first until another is chosen. */
const BalScreenArt *bal_get_chosen_screen(BalEditor *editor);
const BalPlace *bal_get_chosen_place(BalEditor *editor);
void bal_choose_place(BalEditor *editor, BalId place);

void bal_add_place(BalEditor *editor);
void bal_delete_place(BalEditor *editor);

/* Of the chosen place, which there must be. Its width follows, unless the user has set one. */
void bal_set_place_showing(BalEditor *editor, BalProject *draft, BalShowing shows);

typedef enum { BAL_GRIP_NOTHING, BAL_GRIP_SCREEN, BAL_GRIP_PLACE, BAL_GRIP_PLAY_AREA } BalGripped;

/* A hold on something, during which all changes are one undo step. */
typedef struct {
    BalGripped what;
    BalId place;
    BalRect cells;           /* when it was taken, as is `art` */
    const BalScreenArt *art; /* so that an edge which goes in and out again loses no pixels */
    BalPoint start;          /* in pixels of the display */
    BalPoint edge;           /* on each axis -1 for the first, 1 for the last and 0 for neither */
    guint gesture;
} BalGrip;

/* There must be a chosen screen. The caller clears both. */
BalGrip bal_grip_take(BalEditor *editor, BalGripped what);
BalGrip bal_grip_take_at(BalEditor *editor, BalPoint pixel);
void bal_grip_clear(BalGrip *grip);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BalGrip, bal_grip_clear)

/* All keep it on the display. A screen that moves takes along the places that lie on it; one that is resized keeps its
 * pixels where they are. */
void bal_grip_move(const BalGrip *grip, BalEditor *editor, BalPoint corner);
void bal_grip_resize(const BalGrip *grip, BalEditor *editor, BalRect cells);
void bal_grip_drag(const BalGrip *grip, BalEditor *editor, BalPoint pixel);
