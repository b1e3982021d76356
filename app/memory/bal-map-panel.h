/* The machine's main memory and its banks, with everything at its address. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_MAP_PANEL (bal_map_panel_get_type())
G_DECLARE_FINAL_TYPE(BalMapPanel, bal_map_panel, BAL, MAP_PANEL, BalPanel)
