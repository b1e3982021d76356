/* The current room's title, background and exits. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_ROOM_INSPECTOR (bal_room_inspector_get_type())
G_DECLARE_FINAL_TYPE(BalRoomInspector, bal_room_inspector, BAL, ROOM_INSPECTOR, BalPanel)
