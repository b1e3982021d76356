/* The walk test, which runs while it is on show. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_WALK_VIEW (bal_walk_view_get_type())
G_DECLARE_FINAL_TYPE(BalWalkView, bal_walk_view, BAL, WALK_VIEW, BalPanel)
