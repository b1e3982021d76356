/* The chosen sprite, or a missile, moved over the current room. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_CLASH_VIEW (bal_clash_view_get_type())
G_DECLARE_FINAL_TYPE(BalClashView, bal_clash_view, BAL, CLASH_VIEW, BalPanel)
