/* How badly a figure clashes at each place of a room that it can reach: wherever all the cells under it are ones that
 * bal-reach.h finds open to the player. */
#pragma once

#include "bal-clash.h"
#include "bal-project.h"

#define BAL_OUT_OF_REACH (-1)

typedef struct {
    BalPoint size, step; /* the figure's */
    int columns, rows;   /* of places; place (x, y) is that many steps from the room's corner */
    int reached, clashing;
    int worst;
    BalPoint worst_at; /* in pixels of the room */
    int pixels[];      /* by rows: how many show wrongly there, or BAL_OUT_OF_REACH */
} BalClashMap;

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BalClashMap, g_free)

/* `room` is a number. By pixels it draws tens of thousands of times, so a window calls it in a thread. */
BalClashMap *bal_clash_map_new(const BalProject *project, int room, const BalFigure *figure, gboolean by_cells);
