/* A room's thumbnail, number and title. */
#pragma once

#include "bal-room-item.h"

#define BAL_TYPE_ROOM_LABEL (bal_room_label_get_type())
G_DECLARE_FINAL_TYPE(BalRoomLabel, bal_room_label, BAL, ROOM_LABEL, BalRoomItem)

GtkListItemFactory *bal_room_label_factory_new(void);
