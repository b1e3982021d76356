/* Outlines over a room that say where objects stand and go. */
#pragma once

#include "bal-cairo.h"

typedef enum {
    BAL_MARK_OBJECT,
    BAL_MARK_CHOSEN,
    BAL_MARK_GHOST,
    BAL_MARK_HERO,
    BAL_MARK_PATROL,
    BAL_MARK_PATROL_WITH_HANDLES,
    BAL_MARK_RANGE, /* the diamond inside the box */
} BalMarkKind;

typedef struct {
    BalMarkKind kind;
    BalRect box; /* in pixels of the play area */
    int number;  /* to write in it, or -1 */
} BalMark;

void bal_overlay_marks(cairo_t *cr, const GArray *marks, int zoom);
