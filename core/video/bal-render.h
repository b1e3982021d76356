/* Draws rooms: the C twin of the exported bal_draw_room. */
#pragma once

#include "bal-scenery.h"
#include "bal-screen.h"

/* The picture that a background repeats, as a new reference; NULL where it leaves the screen as it is. */
BalPicture *bal_background_get_picture(const BalProject *project, const BalBackground *background);

/* Draws the tiles of `layout` with its top left corner at a character cell. Empty cells and missing tiles draw
 * nothing. */
void bal_draw_layout(BalScreen *screen, const BalLayout *layout, const BalTileset *tileset, int column, int row);

/* What a shadow turns a tile into, and one part of that. */
BalPicture *bal_tile_get_shadow(const BalTile *tile, const BalTileset *tileset);
BalPicture *bal_tile_get_shade(const BalTile *tile, const BalTileset *tileset, BalShade shade);

/* Calls `visit` for each shadow that changes its tile and each large graphic, in the order of drawing. `at` counts
 * character cells from the play area's corner, and the picture is cut to that area. */
typedef void (*BalSceneryVisitor)(const BalPicture *picture, BalPoint at, gboolean is_shadow, gpointer data);
void bal_room_visit_scenery(const BalProject *project, const BalRoom *room, BalSceneryVisitor visit, gpointer data);

/* The same for the large graphics alone. */
void bal_room_visit_graphics(const BalProject *project, const BalRoom *room, BalSceneryVisitor visit, gpointer data);

/* The part of a large graphic that lies in the play area, and its place there; NULL where none does. */
BalPicture *bal_graphic_cut_to_area(const BalGraphic *graphic, const BalProject *project, BalPoint *at);

/* Draws background, tiles with the objects that look like them, shadows and graphics, and nothing outside the play
 * area. */
void bal_draw_room(BalScreen *screen, const BalProject *project, const BalRoom *room);

/* The room on a screen of zeros. */
BalScreen *bal_render_room(const BalProject *project, const BalRoom *room);

/* Whether drawing is sure to give the same picture, judged by pointers alone. */
gboolean bal_rooms_look_alike(const BalProject *project, const BalRoom *room, const BalProject *other_project,
                              const BalRoom *other_room);

/* Tiles with no background, cut to the size of the screen. */
BalPicture *bal_render_layout(const BalLayout *layout, const BalTileset *tileset);

/* Every room in its place on the grid, and transparent where there is none. Fails where that is too large. */
BalImage *bal_render_world(const BalProject *project, GError **error);
