/* What ZX Game Maker's engine makes of a map, which the map itself does not say. */
#pragma once

#include "bal-tiled.h"

/* Whether a map is ZX Game Maker's, and what that engine then adds to it. */
gboolean bal_game_maker_made(const json_t *map);
void bal_game_maker_add_types(BalTiled *tiled);
void bal_game_maker_flag_tile(const BalTiled *tiled, BalImported *imported, BalTiledCell cell, BalTile *tile);
void bal_game_maker_set_play(const BalTiled *tiled, BalPlay *play);
void bal_game_maker_set_motion(const json_t *json, BalObject *object);

/* Whether the import is of such a game as the engine has it, and not of some part or with other numbers. */
gboolean bal_game_maker_is_whole(const BalTiled *tiled);

/* Keys, items, lives and ammunition are tiles in the engine, and become objects that look like them. So do the doors
 * that keys open. */
gboolean bal_game_maker_is_item(const BalTiled *tiled, BalTiledCell cell);
void bal_game_maker_add_items(const BalTiled *tiled, BalProject *draft);

/* The index of the tileset that sprites.zxp draws, which is then open; or -1. */
int bal_game_maker_find_sprites(BalTiled *tiled);

void bal_game_maker_report(BalTiled *tiled, const BalProject *draft);
