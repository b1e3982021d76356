/* The rooms in order of number, to open, add, duplicate and delete. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_ROOM_LIST (bal_room_list_get_type())
G_DECLARE_FINAL_TYPE(BalRoomList, bal_room_list, BAL, ROOM_LIST, BalPanel)
