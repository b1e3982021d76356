/* Gives Tiled's tiles their numbers. The first tileset keeps its own, and the rest and the flipped tiles follow it. */
#pragma once

#include "bal-tiled.h"

/* Numbers the BalTiledCells that are the keys of `numbers`, whose values go from -1 to the numbers, and makes their
 * tiles. `first` is the index of the tileset that keeps its own numbers. */
gboolean bal_tiled_make_tileset(BalTiled *tiled, BalImported *imported, BalId tileset, int first, GHashTable *numbers,
                                GError **error);
