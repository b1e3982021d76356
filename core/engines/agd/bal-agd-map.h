/* Fitting the world grid into AGD's map, which keeps its width and its padding unless the rooms outgrow them. */
#pragma once

#include "bal-agd-game.h"
#include "bal-agd-script.h"
#include "bal-engine.h"

/* `base` is the game that the file gives. A file with no map gets one after `neighbour`, if it needs one. */
void bal_agd_write_map(BalWriting *writing, Script *script, const Agd *agd, const Game *base, const Game *game,
                       Span neighbour);
