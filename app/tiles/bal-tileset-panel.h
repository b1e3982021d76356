/* Chooses a tileset and a tile in it, and rearranges them. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_TILESET_PANEL (bal_tileset_panel_get_type())
G_DECLARE_FINAL_TYPE(BalTilesetPanel, bal_tileset_panel, BAL, TILESET_PANEL, BalPanel)
