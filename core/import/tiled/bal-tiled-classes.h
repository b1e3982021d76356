/* The classes and enums of a Tiled project. A map leaves out every property that has its class's default. */
#pragma once

#include "bal-tiled.h"

/* Each adds to `types` those that it lacks: of a list, and of the Tiled project that the file belongs to. */
void bal_tiled_add_types(BalTiled *tiled, const json_t *types);
void bal_tiled_read_project(BalTiled *tiled);

/* Like bal_tiled_read_properties(), with numbers for the words of enums: of a class, and of a tile or an object. */
json_t *bal_tiled_read_defaults(const BalTiled *tiled, const char *class);
json_t *bal_tiled_read_values(const BalTiled *tiled, const json_t *json);
