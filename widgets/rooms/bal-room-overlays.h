/* The editor's marks over a room. Each `side` is that of one cell, in display pixels. */
#pragma once

#include "bal-cairo.h"
#include "bal-region.h"

/* Lines between tiles, and a dot in each empty cell, which may otherwise look just like a blank tile. */
void bal_overlay_grid(cairo_t *cr, const BalLayout *layout, int side);

void bal_overlay_properties(cairo_t *cr, const BalProject *project, const BalRoom *room, int side);

/* Dims the room and lights each cell by its bits, a float each: from dull red at one to pale yellow at twelve. */
void bal_overlay_heat(cairo_t *cr, const BalLayout *layout, GBytes *heat, int side);

void bal_overlay_missing_tiles(cairo_t *cr, const BalLayout *layout, const BalTileset *tileset, int side);

/* A line just outside the room, which a black room needs. */
void bal_overlay_border(cairo_t *cr, const BalLayout *layout, int side);

/* Outlines a set of cells, and tints it by `alpha`. */
void bal_overlay_region(cairo_t *cr, const BalRegion *region, int side, guint32 rgb, double alpha);
