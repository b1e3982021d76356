/* The keys that go from room to room. */
#pragma once

#include "bal-editor.h"

#include <gtk/gtk.h>

/* `page` keeps the editor alive. */
void bal_travel_actions_install(GtkWidget *page, BalEditor *editor);
