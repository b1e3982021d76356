/* The manual, as the web pages that the build makes of it. */
#pragma once

#include <gtk/gtk.h>

/* A program that is run from its build folder has the manual beside it. */
void bal_manual_look_beside(const char *program);

/* Opens a page of the guide, such as "room" or "index", in the user's browser. */
void bal_manual_show(GtkWindow *window, const char *page);
