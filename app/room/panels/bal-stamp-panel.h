/* The stored stamps. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_STAMP_PANEL (bal_stamp_panel_get_type())
G_DECLARE_FINAL_TYPE(BalStampPanel, bal_stamp_panel, BAL, STAMP_PANEL, BalPanel)
