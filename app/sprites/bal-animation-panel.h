/* The frames that the chosen sprite shows while it moves each way, played at the game's speed. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_ANIMATION_PANEL (bal_animation_panel_get_type())
G_DECLARE_FINAL_TYPE(BalAnimationPanel, bal_animation_panel, BAL, ANIMATION_PANEL, BalPanel)
