/* A button for each tool, and the menu of commands on cells. It only names "room" actions. */
#pragma once

#include <adwaita.h>

#define BAL_TYPE_TOOL_BAR (bal_tool_bar_get_type())
G_DECLARE_FINAL_TYPE(BalToolBar, bal_tool_bar, BAL, TOOL_BAR, AdwBin)
