/* Commands on the current room, each one undo step. They tell the user when they cannot be done. */
#pragma once

#include "bal-editor.h"

/* The new room takes the current one's tileset and background, and becomes current. */
void bal_add_room_at(BalEditor *editor, BalPoint place);
void bal_add_room(BalEditor *editor);

void bal_delete_room(BalEditor *editor);
void bal_make_start_room(BalEditor *editor);

/* Moves the room, changing places with any that stands there. */
void bal_move_room(BalEditor *editor, BalPoint place);

/* A copy at a free place, or the nearest for NULL. It may go on showing the very same layout. */
void bal_copy_room(BalEditor *editor, const BalPoint *place, gboolean shares_layout);

void bal_take_layout_of(BalEditor *editor, int number);
void bal_unshare_layout(BalEditor *editor);

/* Leads an exit to a room, or closes it for BAL_NO_ROOM. Where the grid gives the same, it follows the grid. */
void bal_lead_exit(BalEditor *editor, BalDirection direction, int target, gboolean both_ways);

void bal_number_rooms_by_rows(BalEditor *editor);
