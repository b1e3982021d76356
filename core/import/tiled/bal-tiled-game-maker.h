/* What ZX Game Maker's engine makes of a map, which the map itself does not say. */
#pragma once

#include "bal-tiled.h"

/* Whether a map is ZX Game Maker's, and what that engine then adds to it. */
gboolean bal_game_maker_made(const json_t *map);
void bal_game_maker_add_types(BalTiled *tiled);
void bal_game_maker_flag_tile(const BalTiled *tiled, BalImported *imported, BalTiledCell cell, BalTile *tile);
void bal_game_maker_set_play(const BalTiled *tiled, BalPlay *play);
void bal_game_maker_set_motion(const json_t *json, BalObject *object);
