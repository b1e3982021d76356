/* A popover that sets one exit: to follow the grid, to be closed, or to lead to a room found by number or title. */
#pragma once

#include "bal-editor.h"

#include <gtk/gtk.h>

#define BAL_TYPE_EXIT_CHOOSER (bal_exit_chooser_get_type())
G_DECLARE_FINAL_TYPE(BalExitChooser, bal_exit_chooser, BAL, EXIT_CHOOSER, GtkPopover)

GtkWidget *bal_exit_chooser_new(BalEditor *editor, int room_number, BalDirection direction);
