/* All the checks, with what the search has found among them. */
#pragma once

#include "bal-checks.h"
#include "bal-solution.h"

/* As bal_project_check(). `solution` must be for a project that plays as this one does; with NULL, or one that holds no
 * search, rooms and openings are judged as if there were no hero. */
GArray *bal_game_find_problems(const BalProject *project, const BalSolution *solution);
