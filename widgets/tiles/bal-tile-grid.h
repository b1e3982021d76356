/* A tileset to choose from and rearrange. It emits "picked" with the tiles as a BalLayout, and with tile numbers:
 *   "menu-wanted" (tile), and
 *   "aimed" and "dropped" (BalDrop, the first chosen tile, the target). "aimed" with BAL_DROP_NONE ends the aiming. */
#pragma once

#include "bal-sheet-view.h"
#include "bal-tile-usage.h"

typedef enum { BAL_DROP_NONE, BAL_DROP_MOVE, BAL_DROP_SWAP, BAL_DROP_MERGE } BalDrop;

#define BAL_TYPE_TILE_GRID (bal_tile_grid_get_type())
G_DECLARE_FINAL_TYPE(BalTileGrid, bal_tile_grid, BAL, TILE_GRID, BalSheetView)

/* `usage` is copied. `block` has the chosen tiles, the first of which is `first`; or they are NULL and -1. */
void bal_tile_grid_show(BalTileGrid *self, const BalTileset *tileset, const BalTileUsage *usage, const BalLayout *block,
                        int first);

/* A drag without the button: a click, or arrows and Enter, give the target, and Escape gives up. */
void bal_tile_grid_aim(BalTileGrid *self, BalDrop drop);
