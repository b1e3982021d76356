/* The sprite of the Room page's clash preview, and its place. Emits "changed" when the user moves it. */
#pragma once

#include "bal-panel.h"
#include "bal-screen.h"

#define BAL_TYPE_CLASH_BAR (bal_clash_bar_get_type())
G_DECLARE_FINAL_TYPE(BalClashBar, bal_clash_bar, BAL, CLASH_BAR, BalPanel)

/* Draws the sprite over the room that `screen` holds, reports what clashes, and returns the BalClash list. */
GArray *bal_clash_bar_draw(BalClashBar *self, BalScreen *screen);

/* Points are pixels of the room. */
gboolean bal_clash_bar_covers(BalClashBar *self, BalPoint point);
void bal_clash_bar_grab(BalClashBar *self, BalPoint point);
void bal_clash_bar_drag(BalClashBar *self, BalPoint point);
