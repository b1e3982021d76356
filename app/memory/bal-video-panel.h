/* What each tileset takes of a VDP's memory, and where rooms are drawn. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_VIDEO_PANEL (bal_video_panel_get_type())
G_DECLARE_FINAL_TYPE(BalVideoPanel, bal_video_panel, BAL, VIDEO_PANEL, BalPanel)
