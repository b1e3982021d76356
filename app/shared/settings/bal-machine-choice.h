/* Makes a drop-down or combo row offer machines, or the sizes of their tiles. */
#pragma once

#include "bal-machine.h"

/* `machines` is NULL-terminated. `chosen` is found by its name, whatever its palette, and gives way to the first. */
void bal_machine_choice_show(gpointer chooser, const BalMachine *const *machines, const BalMachine *chosen);

/* Sizes are in pixels. */
void bal_tile_size_choice_show(gpointer chooser, int size);
int bal_tile_size_choice_get(gpointer chooser);
