/* Objects on the move. */
#pragma once

#include "bal-project.h"

typedef struct {
    const BalObject *object; /* borrowed from the project */
    BalPoint at;
    gboolean goes_left, goes_up;
    BalDirection facing;
    int steps;
} BalActor;

/* A BalActor for each object of the room, where it starts. The caller frees the array, and keeps the room alive. */
GArray *bal_actors_new(const BalRoom *room);

/* `hero` is the box that chasers make for, or NULL. `rand` gives a blocked chaser its step. */
void bal_actor_step(BalActor *actor, const BalProject *project, int room, const BalRect *hero, GRand *rand);

BalRect bal_actor_get_box(const BalActor *actor, const BalProject *project);
