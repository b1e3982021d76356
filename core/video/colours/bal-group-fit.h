/* Changing tiles and screens so that the patterns and colour groups of SCREEN 1 and 2 can hold them. */
#pragma once

#include "bal-store.h"

/* Where a tileset needs too many groups, but not too many patterns, gives the cells that lose least the colours of
 * groups with room to spare. Fills `changed`, by tile, with a bit for each such cell, by rows. */
void bal_project_fit_groups(BalProject *draft, BalId tileset, guint changed[BAL_MAX_TILES]);

/* Where that is not enough to fit beside the panel, cells also merge with others like them. A tileset that would lose
 * over half of its patterns, or still not fit, is only recoloured. */
void bal_project_fit_tileset(BalProject *draft, BalId tileset);

/* The same for a screen and its places. A panel leaves room for the tiles, so far as it can spare it. */
void bal_project_fit_screen(BalProject *draft, BalId screen);

typedef struct {
    int recoloured, redrawn; /* cells; none is counted as both */
} BalFitChanges;

BalFitChanges bal_count_fit_changes(const BalPicture *before, const BalPicture *after);
