/* Says so when the project's file changes under the window, and offers to reload it or keep what is open. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_DISK_BAR (bal_disk_bar_get_type())
G_DECLARE_FINAL_TYPE(BalDiskBar, bal_disk_bar, BAL, DISK_BAR, BalPanel)
