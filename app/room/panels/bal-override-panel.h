/* The property bits that the Cell Properties tool paints. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_OVERRIDE_PANEL (bal_override_panel_get_type())
G_DECLARE_FINAL_TYPE(BalOverridePanel, bal_override_panel, BAL, OVERRIDE_PANEL, BalPanel)
