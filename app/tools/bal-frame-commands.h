/* Animating a tile. Each command does nothing where the tile that it names has gone. */
#pragma once

#include "bal-editor.h"

/* The first place of `frame` in the tile's animation, where the tile itself is 0; or -1. */
int bal_tile_find_frame(const BalTile *tile, BalId frame);

/* The tile whose animation shows `tile`: `preferred` if it does, or else itself if it has one, or else the first that
 * does; or else itself. */
const BalTile *bal_tileset_find_animated(const BalTileset *tileset, const BalTile *tile, BalId preferred);

/* `frame` must be of the same set, or nothing is added. */
void bal_add_tile_frame(BalEditor *editor, BalId tile, BalId frame);

/* Copies the last frame to the end of the set, where it changes no tile's number, and opens it for drawing. */
void bal_add_copied_tile_frame(BalEditor *editor, BalId tile);

/* Takes out the frame's last showing. It stays in the set. */
void bal_remove_tile_frame(BalEditor *editor, BalId tile, BalId frame);
void bal_set_tile_pace(BalEditor *editor, BalId tile, int pace, guint gesture);
