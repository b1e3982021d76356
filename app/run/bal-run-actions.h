/* Playing the demo in an emulator. */
#pragma once

#include "bal-editor.h"

#include <gtk/gtk.h>

/* Gives the window win.run, which builds the demo from the current room and opens it, and win.emulator. */
void bal_run_actions_install(GtkApplicationWindow *window, BalEditor *editor);
