/* A Tiled world: maps at places in pixels, listed one by one or found by a pattern for their names. */
#pragma once

#include "bal-tiled.h"

gboolean bal_tiled_add_world(BalTiled *tiled, const json_t *world, GError **error);
