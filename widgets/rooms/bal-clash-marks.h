/* Showing clash: outlines where it happens, and shading for where it would. */
#pragma once

#include "bal-cairo.h"
#include "bal-clash-map.h"

guint32 bal_clash_kind_get_rgb(BalClashKind kind);

/* Outlines the cells in which the scenery changes, and the pixels that the figure loses. `origin` is the character cell
 * of the screen at which `cr` begins. */
void bal_overlay_clashes(cairo_t *cr, const GArray *clashes, BalPoint origin, int zoom);

/* To lay over a room of `room` pixels. It shades the middle of the figure at each place: green where nothing clashes,
 * and then from yellow to red at the worst. */
cairo_surface_t *bal_surface_from_clash_map(const BalClashMap *map, BalRect room);
