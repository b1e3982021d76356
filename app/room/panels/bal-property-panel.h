/* The eight property bits: their names and colours, and which of them the stamp's tiles have. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_PROPERTY_PANEL (bal_property_panel_get_type())
G_DECLARE_FINAL_TYPE(BalPropertyPanel, bal_property_panel, BAL, PROPERTY_PANEL, BalPanel)
