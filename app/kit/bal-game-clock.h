/* The pace of the game, for widgets that animate it. */
#pragma once

#include <gtk/gtk.h>

/* Calls `take_step` with the widget BAL_STEPS_A_SECOND times a second, whenever the widget is on show. */
void bal_game_clock_attach(gpointer widget, void (*take_step)(gpointer widget));
