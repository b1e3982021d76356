/* A spin button takes what is typed only at Enter or when the focus leaves it. A key that saves does neither, and a
 * list changes its choice before it takes the focus, so the number would be lost or given to the next thing chosen. */
#pragma once

#include <gtk/gtk.h>

void bal_typed_number_take(GtkWindow *window);

/* Takes it before any click elsewhere or command key. Call this after the window has joined the application, whose keys
 * would otherwise come first. */
void bal_typed_number_guard(GtkWindow *window);
