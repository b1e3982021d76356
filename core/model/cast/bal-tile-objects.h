/* Objects that look like a tile. Such an object keeps still, and fills the cell that its place lies in. It is drawn and
 * exported as that cell's tile, so it needs no sprite. It is only a look: the cell keeps the properties that it had. */
#pragma once

#include "bal-project.h"

/* The number that it shows in the room. Where the room has another tileset than the type's tile, that is the oldest
 * tile of the same name, or else of the same picture. BAL_CELL_EMPTY where there is none, or it looks like no tile. */
BalCell bal_room_get_object_tile(const BalProject *project, const BalRoom *room, const BalObject *object);

/* The room's layout with those objects in it, later ones over earlier ones, as a new reference. */
BalLayout *bal_room_get_cells(const BalProject *project, const BalRoom *room);

/* The project as a game's data has it, as a new reference: each room that has such objects has them in a layout of its
 * own, and still lists them. Their cells are given properties of their own where that is needed to keep what they had,
 * except for locks, which have their tile's until they are opened. */
BalProject *bal_project_bake_tile_objects(const BalProject *project);
