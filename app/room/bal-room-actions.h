/* The "room" actions and their keys: tools, stamps, the selection and the clipboard. */
#pragma once

#include "bal-editor.h"

#include <gtk/gtk.h>

/* `page` keeps the editor alive. */
void bal_room_actions_install(GtkWidget *page, BalEditor *editor);
