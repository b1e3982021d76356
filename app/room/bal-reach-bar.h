/* Over the room while Reach is on: whether the game can be finished, and the controls that show a way. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_REACH_BAR (bal_reach_bar_get_type())
G_DECLARE_FINAL_TYPE(BalReachBar, bal_reach_bar, BAL, REACH_BAR, BalPanel)

/* To lay over the current room: it dims what the hero cannot get to. NULL where nothing is known. The bar owns it. */
cairo_surface_t *bal_reach_bar_get_shading(BalReachBar *self);

/* Whether Show Me is waiting for a place, and then that pixel of the current room. */
gboolean bal_reach_bar_is_picking(BalReachBar *self);
void bal_reach_bar_pick(BalReachBar *self, BalPoint pixel);
