/* From Tiled's tiles to the project's: their pictures, flipped where need be, and their names and properties. */
#pragma once

#include "bal-tiled.h"

/* Fills one of the draft's tilesets with a tile for each BalTiledCell of `slots`. */
gboolean bal_tiled_make_tiles(BalTiled *tiled, BalImported *imported, BalId tileset, const GArray *slots,
                              GError **error);

/* A square as the cell's flips show it. */
void bal_tiled_copy_flipped(const BalImage *square, BalTiledCell cell, guint32 *pixels);

/* By name, with the defaults of its class. Its tileset is open, and the caller owns the result. */
json_t *bal_tiled_read_tile_properties(BalTiled *tiled, BalTiledCell cell);

/* Asks for the bits that the class and the properties of a cell's tile name. */
void bal_tiled_flag_tile(BalTiled *tiled, BalImported *imported, BalTiledCell cell, BalId tile);
