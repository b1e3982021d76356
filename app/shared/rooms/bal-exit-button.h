/* Shows where one exit of a room leads, and lets the user send it elsewhere. */
#pragma once

#include "bal-room-item.h"

#define BAL_TYPE_EXIT_BUTTON (bal_exit_button_get_type())
G_DECLARE_FINAL_TYPE(BalExitButton, bal_exit_button, BAL, EXIT_BUTTON, BalRoomItem)

GtkWidget *bal_exit_button_new(BalDirection direction);
