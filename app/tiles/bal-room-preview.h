/* The current room as it would look with the tileset or the backdrop that is being drawn. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_ROOM_PREVIEW (bal_room_preview_get_type())
G_DECLARE_FINAL_TYPE(BalRoomPreview, bal_room_preview, BAL, ROOM_PREVIEW, BalPanel)
