/* The art that comes with Baldosa. */
#pragma once

#include "bal-project.h"

/* What File > New gives: the starter tileset in the area's tile size, one empty room, and a hero if the room can hold
 * it. `area` must be valid. */
BalProject *bal_starter_project_new(const BalMachine *machine, const BalPlayArea *area);

BalProject *bal_example_project_new(void);

/* The figure of the clash preview as tile 0, and its mask as tile 1. */
BalTileset *bal_clash_sprite_new(void);
