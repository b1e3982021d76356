/* Chooses a terrain, and says which tile is each of its pieces. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_TERRAIN_PANEL (bal_terrain_panel_get_type())
G_DECLARE_FINAL_TYPE(BalTerrainPanel, bal_terrain_panel, BAL, TERRAIN_PANEL, BalPanel)
