/* Changing the size of every room, and its place on the screen. `offset` is where the old top left cell goes. */
#pragma once

#include "bal-project.h"

/* The area keeps its tile size. Cells that fall outside are cut, and new ones are empty. */
gboolean bal_project_set_play_area(BalProject *draft, const BalPlayArea *area, BalPoint offset, GError **error);

/* How many of the layout's tiles would be cut. */
int bal_layout_count_cut(const BalLayout *layout, const BalPlayArea *area, BalPoint offset);
