/* The middle of the Room page: the canvas, what it shows, and what the pointer does there. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_ROOM_VIEW (bal_room_view_get_type())
G_DECLARE_FINAL_TYPE(BalRoomView, bal_room_view, BAL, ROOM_VIEW, BalPanel)
