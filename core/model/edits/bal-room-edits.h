/* Adding and removing rooms, with everything that refers to them kept right. A room or layout that is named must exist,
 * unless a call says otherwise, and one that is returned belongs to the draft. */
#pragma once

#include "bal-project.h"

/* Appends an untitled room with an empty layout of its own, the first tileset and a plain background, at a free
 * `place`. The first room becomes the start room. Returns it ready to be changed, or NULL past the limit. */
BalRoom *bal_project_add_room(BalProject *draft, BalPoint place, GError **error);

/* Appends a copy with a layout of its own, at the nearest free place. Its exits follow the grid. It goes last so that
 * no room's number changes. */
BalRoom *bal_project_duplicate_room(BalProject *draft, BalId room, GError **error);

/* Exits that were set to the room are closed. The last room cannot be removed. */
gboolean bal_project_remove_room(BalProject *draft, BalId room, GError **error);

/* Gives `room` another layout, and drops its old one if no room shows it any more. */
void bal_project_set_room_layout(BalProject *draft, BalId room, BalId layout);

/* `exit` is a room's id, BAL_EXIT_FOLLOWS_GRID or BAL_EXIT_CLOSED. Returns FALSE, changing nothing, where either room
 * does not exist. */
gboolean bal_project_set_exit(BalProject *draft, BalId room, BalDirection direction, BalId exit);

/* A plain background of the machine's default colours. */
BalBackground bal_background_default(const BalMachine *machine);

/* Rooms that repeated the picture get the default background. */
void bal_project_remove_backdrop(BalProject *draft, BalId backdrop);

/* `cells` has the layout's size. */
void bal_project_set_cells(BalProject *draft, BalId layout, const BalLayout *cells);

/* A room that stands there already takes the place that is left. */
void bal_project_move_room(BalProject *draft, BalId room, BalPoint place);

/* The rooms between its old number and the new one shift by one. */
void bal_project_renumber_room(BalProject *draft, BalId room, int number);
void bal_project_number_rooms_by_rows(BalProject *draft);

/* Gives the room a copy of its layout to itself. */
void bal_project_unshare_layout(BalProject *draft, BalId room);
int bal_project_count_layout_users(const BalProject *project, BalId layout);
