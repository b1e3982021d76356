/* Whether solid tiles cast shadows, and what the current tile looks like in one. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_SHADOW_PANEL (bal_shadow_panel_get_type())
G_DECLARE_FINAL_TYPE(BalShadowPanel, bal_shadow_panel, BAL, SHADOW_PANEL, BalPanel)
