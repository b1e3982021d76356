/* Tells of the picture file that the tileset follows, if it follows one. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_LINK_BAR (bal_link_bar_get_type())
G_DECLARE_FINAL_TYPE(BalLinkBar, bal_link_bar, BAL, LINK_BAR, BalPanel)
