#pragma once

#include "bal-encoding.h"

/* All that a search depends on. A new member must join the comparison in bal_packing_answers(). */
typedef struct {
    BalShape shape; /* but for the left-out tile, which the search chooses */
    int room_count;
    const guint8 *cells;            /* every room's, one room after another */
    const BalEncoding *const *pins; /* for each room, the encoding that it must take, or NULL */
    int *percent;                   /* set atomically as the search goes on; may be NULL */
    /* How much slower than the first choice the further offers may be, which take scratch as free; 0 for none. */
    int spare_tstates;
} BalPackRequest;
