/* Whether a game's cells change in play, so that it must be able to draw more than its rooms begin with. */
#pragma once

#include "bal-project.h"

/* The game may put any tile anywhere, or empty any cell: it asks for that, or has a type of key or lock. */
gboolean bal_project_has_changes(const BalProject *project);

gboolean bal_project_animates(const BalProject *project);

/* Sets the entry of each tile that play may bring into a shadow. `tiles` has BAL_MAX_TILES. */
void bal_tileset_mark_shaded_in_play(const BalTileset *tileset, const BalProject *project, gboolean *tiles);
