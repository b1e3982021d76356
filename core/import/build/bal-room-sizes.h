/* Guessing where a map's rooms end. */
#pragma once

#include "bal-project.h"

/* Appends a BalPoint for each of a few sizes that cut `map` into whole rooms no larger than `most`, likeliest first. */
void bal_suggest_room_sizes(const BalLayout *map, BalPlayArea most, GArray *sizes);
