/* The chosen screen's part of the display, and its places. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_PLACE_PANEL (bal_place_panel_get_type())
G_DECLARE_FINAL_TYPE(BalPlacePanel, bal_place_panel, BAL, PLACE_PANEL, BalPanel)
