/* The world map, and what the pointer does there. */
#pragma once

#include "bal-canvas.h"
#include "bal-panel.h"

#define BAL_TYPE_WORLD_VIEW (bal_world_view_get_type())
G_DECLARE_FINAL_TYPE(BalWorldView, bal_world_view, BAL, WORLD_VIEW, BalPanel)

BalCanvas *bal_world_view_get_canvas(BalWorldView *self);
void bal_world_view_set_tinted(BalWorldView *self, gboolean tinted);
void bal_world_view_hide_objects(BalWorldView *self, gboolean hides);

/* Makes the next click choose the room whose layout the current one will show. */
void bal_world_view_ask_for_layout(BalWorldView *self);

/* What a right click offers. */
void bal_world_view_set_menu(BalWorldView *self, GMenuModel *menu);
