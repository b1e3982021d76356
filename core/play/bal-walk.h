/* The walk test: a hero, the room's objects, and what the tiles do. It plays on a copy, so it never changes a project.
 */
#pragma once

#include "bal-actor.h"
#include "bal-hero.h"
#include "bal-screen.h"

/* Corners of boxes are seldom drawn on, so a graze of a few pixels does no harm. */
enum { BAL_GRAZE = 3, BAL_STEPS_TO_CRUMBLE = 12 };

typedef struct {
    const BalProject *project; /* the room may lack tiles that have crumbled */
    BalHero hero;
    GArray *actors;
    int deaths;
    GHashTable *taken; /* the ids of prizes */

    /* Private. */
    const BalProject *original;
    BalWorld *world;
    BalHero entered; /* as it came into the room, which is where a death takes it back */
    guint8 *wear;    /* for each cell */
    gboolean is_on_teleport;
    GRand *rand;
} BalWalk;

/* `room` is the number of one that exists. The hero is put inside it, at the nearest place to `at` that is in no wall.
 * The walk keeps a reference to the project. */
BalWalk *bal_walk_new(const BalProject *project, int room, BalPoint at);
void bal_walk_free(BalWalk *walk);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BalWalk, bal_walk_free)

void bal_walk_step(BalWalk *walk, guint keys);

/* Turns a pixel of a teleport into the place that it sends the hero: the next such tile by room number and then by
 * rows, passing over those that touch this one. FALSE if there is none. */
gboolean bal_find_next_teleport(const BalProject *project, int *room, BalPoint *at);

/* Draws those that have a sprite, over the room on `screen`. */
void bal_draw_actors(BalScreen *screen, const BalProject *project, const GArray *actors);
void bal_draw_hero(BalScreen *screen, const BalProject *project, const BalHero *hero);
