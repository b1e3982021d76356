/* From Tiled's objects to the project's: their types, fields and sprites, and the hero's start. */
#pragma once

#include "bal-tiled.h"

/* Once the draft has its rooms, of which place (0, 0) begins at the cell `origin`. */
void bal_tiled_place_objects(BalTiled *tiled, BalProject *draft, BalPoint origin);

/* ZX Game Maker ends a patrol with a point that refers to the enemy, and once gave it no class. Returns the enemy's id,
 * or -1. */
int bal_tiled_find_patroller(const BalTiledObject *given);
