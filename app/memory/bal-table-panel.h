/* How the room table and the tiles are stored. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_TABLE_PANEL (bal_table_panel_get_type())
G_DECLARE_FINAL_TYPE(BalTablePanel, bal_table_panel, BAL, TABLE_PANEL, BalPanel)
