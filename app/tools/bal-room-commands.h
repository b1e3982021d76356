/* Commands on the current room, or where it says so on the selected ones, each one undo step. They tell the user when
 * they cannot be done. */
#pragma once

#include "bal-editor.h"
#include "bal-world-edits.h"

/* The new room takes the current one's tileset and background, and becomes current. */
void bal_add_room_at(BalEditor *editor, BalPoint place);
void bal_add_room(BalEditor *editor);

void bal_make_start_room(BalEditor *editor);

/* These act on the selected rooms. `place` is where the current one goes, and the others keep their distance from it.
 */
void bal_delete_room(BalEditor *editor);

/* Any room that stands in the way takes a place that is left. */
void bal_move_room(BalEditor *editor, BalPoint place);

/* Copies at free places, or the nearest for NULL, which are then selected. They may go on showing the very same
 * layouts. */
void bal_copy_room(BalEditor *editor, const BalPoint *place, gboolean shares_layout);

void bal_set_room_tileset(BalEditor *editor, BalId tileset);

/* `draft` may already hold the background's new picture. */
void bal_set_room_background(BalEditor *editor, BalProject *draft, BalBackground background);

/* Selects the rooms that stand within `places`, with those already selected if it `adds`. */
void bal_select_rooms_in(BalEditor *editor, BalRect places, gboolean adds);
void bal_toggle_room_selected(BalEditor *editor, BalId room);
int bal_count_selected_rooms(BalEditor *editor);

void bal_insert_world_line(BalEditor *editor, BalWorldLine line);
void bal_remove_world_line(BalEditor *editor, BalWorldLine line);

void bal_take_layout_of(BalEditor *editor, int number);
void bal_unshare_layout(BalEditor *editor);

/* Leads an exit to a room, or closes it for BAL_NO_ROOM. Where the grid gives the same, it follows the grid. */
void bal_lead_exit(BalEditor *editor, BalDirection direction, int target, gboolean both_ways);

void bal_number_rooms_by_rows(BalEditor *editor);
