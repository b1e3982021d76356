/* How much of the video memory the tileset takes, on machines that keep it there, and its groups of patterns. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_STORE_PANEL (bal_store_panel_get_type())
G_DECLARE_FINAL_TYPE(BalStorePanel, bal_store_panel, BAL, STORE_PANEL, BalPanel)
