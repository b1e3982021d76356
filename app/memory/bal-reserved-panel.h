/* The regions of memory that the game keeps for itself. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_RESERVED_PANEL (bal_reserved_panel_get_type())
G_DECLARE_FINAL_TYPE(BalReservedPanel, bal_reserved_panel, BAL, RESERVED_PANEL, BalPanel)
