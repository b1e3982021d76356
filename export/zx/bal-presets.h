/* The presets that hold data alone, for a game with routines of its own. */
#pragma once

#include "bal-unit.h"

/* The preset "graphics": appends to `units`, the first of which is "game". */
gboolean bal_add_graphics_units(const BalProject *project, GPtrArray *units, GPtrArray *notes, GError **error);

/* Appends a unit that `parent` includes. */
static inline BalUnit *bal_units_add_child(GPtrArray *units, BalUnit *parent, const char *name)
{
    BalUnit *unit = bal_unit_new(name, parent->part);
    g_ptr_array_add(units, unit);
    bal_unit_include(parent, name);
    return unit;
}
