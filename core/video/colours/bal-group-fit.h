/* Recolouring tiles so that a screen whose groups of patterns share their colours can hold them. */
#pragma once

#include "bal-store.h"

/* Where a tileset needs too many groups, but not too many patterns, gives the cells that lose least the colours of
 * groups with room to spare. Fills `changed`, by tile, with a bit for each such cell, by rows. */
void bal_project_fit_groups(BalProject *draft, BalId tileset, guint changed[BAL_MAX_TILES]);
