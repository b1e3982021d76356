/* The art that comes with Baldosa. */
#pragma once

#include "bal-project.h"

/* What File > New gives: the starter tileset in the area's tile size, one empty room, and a hero if the room can hold
 * it. `area` must be valid. */
BalProject *bal_starter_project_new(const BalMachine *machine, const BalPlayArea *area);

BalProject *bal_example_project_new(void);
BalProject *bal_msx_example_project_new(void);

/* The hero of a new project. */
BalSprite *bal_starter_hero_new(const BalMachine *machine);
