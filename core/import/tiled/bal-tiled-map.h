/* One Tiled map: the choice of a layer, and its cells. */
#pragma once

#include "bal-tiled.h"

/* Each adds the chosen tile layer of its maps. `origin` is in pixels. */
gboolean bal_tiled_add_map(BalTiled *tiled, const char *path, json_t *map, BalPoint origin, GError **error);
