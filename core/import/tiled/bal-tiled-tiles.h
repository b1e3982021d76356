/* From Tiled's tiles to the project's: their pictures, flipped where need be, and their names and properties. */
#pragma once

#include "bal-tiled.h"

/* Fills one of the draft's tilesets with a tile for each BalTiledCell of `slots`. */
gboolean bal_tiled_make_tiles(BalTiled *tiled, BalImported *imported, BalId tileset, const GArray *slots,
                              GError **error);
