#pragma once

#include "bal-engine.h"

void bal_game_maker_weigh(const BalProject *project, GArray *costs);
