/* Flattening. Where a tile lets the one beneath it show, the two become a tile of a tileset that no file has. */
#pragma once

#include "bal-tiled.h"

/* It starts as zeros, but for `tiled`. */
typedef struct {
    BalTiled *tiled;
    GHashTable *results; /* cells, by the pair that makes each */
    BalTiledTileset *tileset;
    int index; /* of that tileset */
} BalTiledStacks;

void bal_tiled_stacks_clear(BalTiledStacks *stacks);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BalTiledStacks, bal_tiled_stacks_clear)

/* Makes `cell`, which may be empty, what shows once `over` is laid on it. */
gboolean bal_tiled_stack(BalTiledStacks *stacks, BalTiledCell over, BalTiledCell *cell, GError **error);
