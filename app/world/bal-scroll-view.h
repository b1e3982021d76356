/* The world as one scrolling map, with a window to drag over it. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_SCROLL_VIEW (bal_scroll_view_get_type())
G_DECLARE_FINAL_TYPE(BalScrollView, bal_scroll_view, BAL, SCROLL_VIEW, BalPanel)
