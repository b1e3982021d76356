#pragma once

#include "bal-engine.h"

void bal_tiled_check(const BalProject *project, GArray *findings);
void bal_game_maker_check(const BalProject *project, GArray *findings);
