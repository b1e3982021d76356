/* Where rooms are drawn, and the way from the current room to the next, step by step. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_TRANSITION_VIEW (bal_transition_view_get_type())
G_DECLARE_FINAL_TYPE(BalTransitionView, bal_transition_view, BAL, TRANSITION_VIEW, BalPanel)
