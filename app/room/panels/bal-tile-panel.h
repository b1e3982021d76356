/* The room's tileset, to take the stamp from. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_TILE_PANEL (bal_tile_panel_get_type())
G_DECLARE_FINAL_TYPE(BalTilePanel, bal_tile_panel, BAL, TILE_PANEL, BalPanel)
