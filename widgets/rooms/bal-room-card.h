/* A room's thumbnail beside two lines of text. It is a single widget, because a list view makes two hundred rows before
 * it shows the first. */
#pragma once

#include "bal-cairo.h"

#define BAL_TYPE_ROOM_CARD (bal_room_card_get_type())
G_DECLARE_FINAL_TYPE(BalRoomCard, bal_room_card, BAL, ROOM_CARD, GtkWidget)

void bal_room_card_show(BalRoomCard *self, const BalProject *project, const BalRoom *room, const char *title,
                        const char *details);
