/* The chosen sprite's frames. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_FRAME_LIST (bal_frame_list_get_type())
G_DECLARE_FINAL_TYPE(BalFrameList, bal_frame_list, BAL, FRAME_LIST, BalPanel)
