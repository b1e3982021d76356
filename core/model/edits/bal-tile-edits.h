/* Changing which tiles a tileset holds, and in what order. Cells and backgrounds follow their tiles, which keep their
 * ids, so a room looks the same unless one of its tiles is removed or merged into another.
 *
 * Rooms of different tilesets may share a layout. Reordering keeps it shared by reordering those tilesets alike, where
 * they are of the same length. Otherwise the rooms whose cells must change get a layout of their own.
 *
 * Tilesets and tiles that are named must exist, and one that is returned belongs to the draft. */
#pragma once

#include "bal-project.h"

void bal_project_move_tile(BalProject *draft, BalId tileset, int from, int to);
void bal_project_swap_tiles(BalProject *draft, BalId tileset, int one, int other);

/* Moves the tiles of `block` by that many numbers, or as far as they can all go, so that they keep their shape on the
 * sheet. Those in their way take the places that they leave, and no other tile moves. */
void bal_project_move_block(BalProject *draft, BalId tileset, const BalLayout *block, int by);

/* What that would make of each number of a tileset of `count` tiles. */
void bal_block_plan_move(const BalLayout *block, int count, int by, BalCell to[BAL_MAX_TILES]);

/* Says of each number whether `block` has it, and returns how many of them it has. */
int bal_block_mark_tiles(const BalLayout *block, gboolean has[BAL_MAX_TILES]);

/* Puts the tiles that have the property last, and otherwise keeps their order. */
void bal_project_sort_tiles(BalProject *draft, BalId tileset, int bit);

/* The number from which every tile has the property, while none before it has; or -1. */
int bal_tileset_find_threshold(const BalTileset *tileset, int bit);

/* Each returns the new tile, ready to be changed, or NULL past the limit. A copy follows its original. */
BalTile *bal_project_insert_tile(BalProject *draft, BalId tileset, int number, const BalPicture *picture,
                                 GError **error);
BalTile *bal_project_duplicate_tile(BalProject *draft, BalId tileset, int number, GError **error);

/* Removes each tile whose heir is not itself, and leaves at least one. The heir, which stays, takes its place in every
 * room. Where that is BAL_CELL_EMPTY its cells are emptied, and backgrounds and graphics keep its picture. */
void bal_project_drop_tiles(BalProject *draft, BalId tileset, const BalCell *heirs);

/* The same for one tile. The last cannot be removed. */
gboolean bal_project_remove_tile(BalProject *draft, BalId tileset, int number, BalCell heir, GError **error);

/* Appends a tileset of the same tiles, with no link. Returns NULL past the limit. */
BalTileset *bal_project_duplicate_tileset(BalProject *draft, BalId tileset, const char *name, GError **error);

/* Its rooms take the first of the others. The last cannot be removed. */
gboolean bal_project_remove_tileset(BalProject *draft, BalId tileset, GError **error);
