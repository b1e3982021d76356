/* The room with its objects, to place and move them. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_OBJECT_VIEW (bal_object_view_get_type())
G_DECLARE_FINAL_TYPE(BalObjectView, bal_object_view, BAL, OBJECT_VIEW, BalPanel)
