/* The whole map with no gaps between rooms, dimmed but for the window that the game shows. */
#pragma once

#include "bal-canvas.h"

#define BAL_TYPE_SCROLL_MAP (bal_scroll_map_get_type())
G_DECLARE_FINAL_TYPE(BalScrollMap, bal_scroll_map, BAL, SCROLL_MAP, BalCanvas)

/* `offset` is the window's top left tile. */
void bal_scroll_map_show(BalScrollMap *self, const BalProject *project, BalPoint offset);
