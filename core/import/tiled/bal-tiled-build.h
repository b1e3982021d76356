/* From the pieces of Tiled's maps to rooms. Each tileset stays one of its own, unless a room mixes them. */
#pragma once

#include "bal-tiled.h"

/* Makes the draft's tilesets and rooms. */
gboolean bal_tiled_build(BalTiled *tiled, BalImported *imported, GError **error);
