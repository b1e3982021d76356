/* Every pose that the hero can come to if locks open, and the step from each to the next, by the walk test's own rules.
 *
 * A step that meets a lock is taken both ways, and each result is guarded by what it assumed. Crumbling is taken
 * hopefully, since its states are past counting: once the hero can stand on such a tile, each step may find it there or
 * gone; from above, where a touch wears it, it is always gone. So the moves never lack a way that the game has.
 *
 * Most poses come of leaving a ladder at every pixel of its height. In a room that is searched roughly the hero leaves
 * one only at every eighth: all those moves are real, but a way that needs more is missing. */
#pragma once

#include "bal-graph.h"
#include "bal-poses.h"
#include "bal-sets.h"

/* Past this many poses the search gives up. It keeps within 500 MB. */
#define BAL_MOST_POSES (8 * 1000 * 1000)

/* Another thread may set `is_cancelled`, with g_atomic_int_set(). */
typedef struct {
    int is_cancelled;
} BalStopSign;

/* A step that depends on locks, or takes a key. */
typedef struct {
    int target;
    int guard; /* a set of BalMoves.guards: twice the serial number of each lock, and one more if it must be open */
} BalGuardedMove;

typedef struct {
    BalMaze *maze;
    BalPoses *poses; /* the first is the start */
    GArray *ranges;  /* a BalEdgeRange for each pose */
    GArray *targets; /* of int: a pose, or the complement of an index in `guarded` */
    GArray *guarded;
    BalSets *guards;
    GArray **ways_in;             /* for each room, the numbers of those from which some move leads into it */
    gboolean is_rough;            /* some move has been left out */
    struct BalMoveFinder *finder; /* private */
} BalMoves;

/* Searches every room roughly. NULL past the limit, or if it is stopped. `stop` may be NULL. */
BalMoves *bal_moves_new(const BalProject *project, const BalStopSign *stop);

/* Searches again, to the pixel, the rooms whose byte is set. After FALSE the moves are only fit to be freed. */
gboolean bal_moves_refine(BalMoves *moves, const guint8 *is_exact, const BalStopSign *stop);

void bal_moves_free(BalMoves *moves);

static inline BalGraph bal_moves_get_graph(const BalMoves *moves)
{
    return (BalGraph){(int)moves->ranges->len, (gconstpointer)moves->ranges->data, (gconstpointer)moves->targets->data};
}

/* Reads an item of `targets`. */
static inline BalGuardedMove bal_moves_read(const BalMoves *moves, int item)
{
    return item >= 0 ? (BalGuardedMove){item, 0} : g_array_index(moves->guarded, BalGuardedMove, ~item);
}

/* `gone` has a byte for each serial number, which is set where that lock is open. */
gboolean bal_moves_allow(const BalMoves *moves, int guard, const guint8 *gone);

static inline gboolean bal_is_stopped(const BalStopSign *stop)
{
    return stop && g_atomic_int_get(&stop->is_cancelled);
}
