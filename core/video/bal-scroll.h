/* The whole map as one matrix of tiles, seen through the play area: the C twin of the exported bal_draw_window. */
#pragma once

#include "bal-screen.h"
#include "bal-world.h"

/* In tiles. */
BalPoint bal_scroll_get_size(const BalProject *project, const BalWorld *world);

/* Empty where no room stands. */
BalCell bal_scroll_get_cell(const BalProject *project, const BalWorld *world, BalRect bounds, BalPoint cell);

/* Where a room begins in the matrix. */
BalPoint bal_scroll_locate_room(const BalProject *project, BalRect bounds, const BalRoom *room);

/* The whole map takes the start room's tileset, and its background if that is plain. */
const BalTileset *bal_scroll_get_tileset(const BalProject *project);
BalBackground bal_scroll_get_background(const BalProject *project);

/* A tile's worth of what fills the gaps of the scrolling map; NULL where there is no such map or no gap. */
BalPicture *bal_scroll_get_gap(const BalProject *project);

/* The project with every room as it looks in the map. */
BalProject *bal_scroll_dress_rooms(const BalProject *project);

/* `offset` is the tile at the play area's top left. */
void bal_draw_window(BalScreen *screen, const BalProject *project, const BalWorld *world, BalPoint offset);
