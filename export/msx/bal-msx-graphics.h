/* For a game that loads the VDP and draws by itself. */
#pragma once

#include "bal-format.h"

#define BAL_USES_FIRST_TILE ((BalUses)(BAL_USES_ENGINE << 2))

extern const BalOption bal_first_tile_option;

/* Those whose tiles are numbered patterns. */
extern const char *const bal_msx_pattern_videos[];

/* The preset "graphics": appends to `units`, the first of which is "game". */
gboolean bal_msx_add_graphics_units(const BalProject *project, GPtrArray *units, GPtrArray *notes, GError **error);
