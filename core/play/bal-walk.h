/* The walk test: a hero, the room's objects, and what the tiles do. It plays on a copy, so it never changes a project.
 */
#pragma once

#include "bal-actor.h"
#include "bal-hero.h"
#include "bal-screen.h"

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

/* The hero is put inside the room, at the nearest place to `at` that is in no wall. */
BalWalk *bal_walk_new(const BalProject *project, int room, BalPoint at);
void bal_walk_free(BalWalk *walk);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BalWalk, bal_walk_free)

void bal_walk_step(BalWalk *walk, guint keys);

/* Draws those that have a sprite, over the room on `screen`. */
void bal_draw_actors(BalScreen *screen, const BalProject *project, const GArray *actors);
void bal_draw_hero(BalScreen *screen, const BalProject *project, const BalHero *hero);
