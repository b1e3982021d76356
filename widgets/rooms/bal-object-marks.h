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
    BAL_MARK_FAINT_OBJECT,
    BAL_MARK_FAINT_PATROL,
} BalMarkKind;

typedef struct {
    BalMarkKind kind;
    BalRect box; /* in pixels of the play area */
    int number;  /* to write in it, or -1 */
} BalMark;

void bal_overlay_marks(cairo_t *cr, const GArray *marks, int zoom);

/* Thin marks for the room's objects and their patrols, which leave the tiles in view. The caller frees the array. */
GArray *bal_list_faint_marks(const BalProject *project, const BalRoom *room);

/* The same on a room's thumbnail, which fills `box`: each object in the colour of its role. */
void bal_mark_objects_small(cairo_t *cr, const BalProject *project, const BalRoom *room, BalRect box);

/* An arrow from a door to where it leads, in display pixels. */
void bal_mark_door(cairo_t *cr, BalPoint from, BalPoint to, gboolean stands_out);
