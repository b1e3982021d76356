/* Reads XML or JSON into one tree. */
#pragma once

#include "bal-tiled-tree.h"

/* The root has a "type" of "map", "tileset", "template" or "world". */
json_t *bal_tiled_parse(const BalSource *source, GError **error);
