/* The rooms by bytes or by time to unpack, dearest first. A click opens one. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_ROOM_RANKING (bal_room_ranking_get_type())
G_DECLARE_FINAL_TYPE(BalRoomRanking, bal_room_ranking, BAL, ROOM_RANKING, BalPanel)
