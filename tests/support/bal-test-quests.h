/* Small games with a hero, keys, locks and a goal. */
#pragma once

#include "bal-project.h"

/* As bal_test_sketched_project(), with a hero of 16 pixels that starts at @. Also: k and r are keys of two types, K and
 * R their locks, p a prize, G a goal, and d a door that leads to the a. % is a wall that crumbles. */
BalProject *bal_test_sketched_game(const char *text, BalStyle style);

/* Four rooms of ledges, ladders and hazards, with two keys, two locks, a door and a goal. Some can be finished. */
BalProject *bal_test_random_quest(GRand *rand, BalStyle style, gboolean has_crumbling);

/* Makes every enemy scenery. */
void bal_test_tame_enemies(BalProject *draft);
