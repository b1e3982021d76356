/* The walk test: a hero, the room's objects, and what the tiles do. It plays on a copy, so it never changes a project.
 */
#pragma once

#include "bal-actor.h"
#include "bal-fate.h"
#include "bal-screen.h"

typedef enum { BAL_WALK_GOES_ON, BAL_WALK_WON, BAL_WALK_LOST } BalWalkState;

typedef struct {
    const BalProject *original;
    /* The hero's room as it now stands: without what has crumbled or gone, with its closed locks solid, and with the
     * objects that look like tiles among its cells. That room lists no objects. */
    const BalProject *project;
    BalHero hero;
    GArray *actors; /* those that have not gone */
    BalWalkState state;
    int steps; /* since the room was entered, which animate its tiles */
    int deaths, lives, prizes, opened;
    int keys;                       /* in hand */
    int held[BAL_MAX_OBJECT_TYPES]; /* of them, by the number of their type */
    guint8 *gone;                   /* by serial number: taken or opened */
    gboolean spares_hero;           /* enemies do no harm; the caller may set it */
    BalMaze *maze;
    guint8 *wear; /* the steps that each cell of the room has been worn */

    /* Private. */
    BalHero entered; /* as it came into the room, which is where a death takes it back */
    GRand *rand;
} BalWalk;

/* `room` is the number of one that exists. The hero is put inside it, at the nearest place to `at` that is in no wall.
 * The walk keeps a reference to the project. */
BalWalk *bal_walk_new(const BalProject *project, int room, BalPoint at);
BalWalk *bal_walk_new_at_start(const BalProject *project);
void bal_walk_free(BalWalk *walk);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BalWalk, bal_walk_free)

/* In order: the hero moves; tiles wear; each object, from the last to the first, moves and is met; then comes a death,
 * or else the goal, or else a door or a teleport. Once the game is won or lost it does nothing. */
void bal_walk_step(BalWalk *walk, guint keys);

/* Whether an object of the original project has been taken or opened. */
gboolean bal_walk_is_gone(const BalWalk *walk, BalId object);

/* Draws the panel with the walk's numbers on it or, once the game is won, the ending with its texts. Returns what it
 * drew, or NULL where the project has no such screen. */
const BalScreenArt *bal_draw_walk_surround(BalScreen *screen, const BalWalk *walk);

/* Draws those that have a sprite, over the room on `screen`. */
void bal_draw_actors(BalScreen *screen, const BalProject *project, const GArray *actors);
void bal_draw_hero(BalScreen *screen, const BalProject *project, const BalHero *hero);
