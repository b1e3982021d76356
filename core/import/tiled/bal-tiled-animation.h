/* Tiled's animations, whose frames each have a length of their own, as animated tiles. */
#pragma once

#include "bal-tiled.h"

/* Adds the frames of `cells` to `numbers`, as not yet numbered, so that compacting and flipping take them along. Their
 * tilesets must be open. */
void bal_tiled_add_frames(const BalTiled *tiled, const GList *cells, GHashTable *numbers);

/* `slots` has the BalTiledCell of each of the tileset's tiles. */
void bal_tiled_animate_tiles(BalTiled *tiled, BalProject *draft, BalId tileset, const GArray *slots);
