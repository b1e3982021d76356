/* The marks on the world map. Boxes are rooms, in display pixels. */
#pragma once

#include "bal-cairo.h"

#define BAL_HANDLE_RADIUS 8

/* The middle of one side, moved outwards by `distance`. */
BalPoint bal_box_get_side(BalRect box, BalDirection direction, int distance);

/* The exit between neighbours that `gap` pixels part. A two-way exit is marked from both rooms, a half each. */
typedef enum { BAL_LINK_TWO_WAY, BAL_LINK_ONE_WAY, BAL_LINK_CLOSED } BalLinkKind;
void bal_mark_short_link(cairo_t *cr, BalRect box, BalDirection direction, int gap, BalLinkKind kind);

/* An arrow that leaves `from` and comes to `to` heading the same way. */
void bal_mark_long_link(cairo_t *cr, BalPoint from, BalPoint to, BalDirection direction, BalLinkKind kind,
                        gboolean stands_out);

void bal_mark_handle(cairo_t *cr, BalPoint centre, BalDirection direction, gboolean lit);
void bal_mark_plus(cairo_t *cr, BalRect box);

/* A few digits and signs in the box's top left corner, or its bottom left. */
void bal_mark_label(cairo_t *cr, BalRect box, gboolean at_foot, const char *text, guint32 rgb);
