/* Offers the unsaved work that a crash has left. */
#pragma once

#include <gtk/gtk.h>

/* Asks about each in turn, over the application's front window. */
void bal_offer_recoveries(GtkApplication *application);
