/* The settings that decide how rooms are packed and drawn, and the memory limit. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_PACKING_PANEL (bal_packing_panel_get_type())
G_DECLARE_FINAL_TYPE(BalPackingPanel, bal_packing_panel, BAL, PACKING_PANEL, BalPanel)
