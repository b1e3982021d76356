/* Can the game be finished? The answer of a search by the walk test's own rules from the hero's start, with enemies
 * left out and no life lost. docs/reference/rules.md says what it can and cannot tell. It is found in four steps: the
 * moves, their stations, the quest through keys and locks, and a route that proves it. */
#pragma once

#include "bal-moves.h"

typedef enum {
    BAL_VERDICT_NO_HERO,
    BAL_VERDICT_NO_GROUND, /* no tile has been given a property to stand on or be stopped by */
    BAL_VERDICT_TOO_LARGE,
    BAL_VERDICT_NO_GOAL, /* from here on, the search has been made */
    BAL_VERDICT_BLOCKED,
    BAL_VERDICT_UNSURE, /* only the hopeful view of crumbling tiles reaches a goal */
    BAL_VERDICT_FINISHES,
} BalVerdict;

typedef enum {
    BAL_THING_OUT_OF_REACH,
    BAL_THING_BEHIND_ITS_LOCK, /* a key */
    BAL_THING_STAYS_SHUT,      /* a lock that is reached */
    BAL_THING_REACHED,
} BalThingFate;

typedef struct {
    BalSpot spot;
    const BalThing *lock; /* that it is a mistake to open, or NULL */
    const BalThing *key;  /* that has been left behind, or NULL */
} BalDeadEnd;

/* It never changes, and may pass between threads. All after `maze` is NULL unless the search has been made. */
typedef struct {
    BalVerdict verdict;
    BalMaze *maze;
    guint8 **places;     /* for each room that is reached, a bit for each place of the hero, by rows of 256 */
    guint8 *cells;       /* set for each cell of each room that the hero can touch */
    BalThingFate *fates; /* for each of the maze's things */
    GArray *dead_ends;
    GByteArray *route; /* the keys that finish the game, or NULL */
    int pose_count;
    guint8 *is_exact; /* the rooms that were searched to the pixel, or NULL */
} BalSolution;

/* It searches roughly, and then again to the pixel in this many rooms round any faults that it has found. */
#define BAL_MOST_EXACT_ROOMS 32

/* Returns `earlier` again where play is as it was. NULL if it is stopped. Either may be NULL. The caller owns a
 * reference. */
BalSolution *bal_solution_new(const BalProject *project, BalSolution *earlier, const BalStopSign *stop);
BalSolution *bal_solution_ref(BalSolution *solution);
void bal_solution_unref(BalSolution *solution);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BalSolution, bal_solution_unref)

static inline gboolean bal_solution_is_searched(const BalSolution *solution)
{
    return solution && solution->verdict >= BAL_VERDICT_NO_GOAL;
}

/* One translated sentence, which the caller frees. */
char *bal_solution_describe(const BalSolution *solution);

/* A byte for each pixel of a room, by rows, set where some part of the hero can be. The caller frees it. */
guint8 *bal_solution_cover_room(const BalSolution *solution, int room);

/* The keys that take the hero from the start until it covers a pixel of a room, on its feet if it can be. NULL where
 * none are found, or if it is stopped. It searches afresh, since the moves are too large to keep. */
GByteArray *bal_solution_find_way(const BalSolution *solution, BalSpot pixel, const BalStopSign *stop);
