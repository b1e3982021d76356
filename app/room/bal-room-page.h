/* The page on which rooms are painted. It only composes its panels. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_ROOM_PAGE (bal_room_page_get_type())
G_DECLARE_FINAL_TYPE(BalRoomPage, bal_room_page, BAL, ROOM_PAGE, BalPanel)
