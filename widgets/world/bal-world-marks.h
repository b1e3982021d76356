/* The marks on the world map. Boxes are rooms, in display pixels. */
#pragma once

#include "bal-cairo.h"

#define BAL_HANDLE_RADIUS 8
#define BAL_LABEL_RGB 0x241f31

/* The middle of one side, moved outwards by `distance`. */
BalPoint bal_box_get_side(BalRect box, BalDirection direction, int distance);

typedef enum { BAL_LINK_TWO_WAY, BAL_LINK_ONE_WAY, BAL_LINK_CLOSED, BAL_LINK_KINDS } BalLinkKind;

/* The exit between neighbours that `gap` pixels part. All those of a kind are traced and then filled at once. */
void bal_trace_short_link(cairo_t *cr, BalRect box, BalDirection direction, int gap, BalLinkKind kind);
void bal_fill_short_links(cairo_t *cr, BalLinkKind kind);

/* An arrow that leaves `from` and comes to `to` heading the same way. */
void bal_mark_long_link(cairo_t *cr, BalPoint from, BalPoint to, BalDirection direction, BalLinkKind kind,
                        gboolean stands_out);

void bal_mark_handle(cairo_t *cr, BalPoint centre, BalDirection direction, gboolean lit);
void bal_mark_plus(cairo_t *cr, BalRect box);

/* A few digits and signs in the box's top left corner, or its bottom left. */
typedef struct {
    BalRect box;
    gboolean at_foot;
    guint32 rgb;
    char text[16];
} BalLabel;

void bal_mark_labels(cairo_t *cr, const BalLabel *labels, guint count);
