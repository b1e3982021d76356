/* The presets that hold data alone, for a game with routines of its own. */
#pragma once

#include "bal-unit.h"

/* The preset "graphics": appends to `units`, the first of which is "game". */
gboolean bal_add_graphics_units(const BalProject *project, GPtrArray *units, GPtrArray *notes, GError **error);
