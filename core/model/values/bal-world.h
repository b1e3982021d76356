/* The world grid, and where exits lead. */
#pragma once

#include "bal-project.h"

#define BAL_NO_ROOM (-1)

/* An index of one project's rooms by place and by id. It answers in room numbers, or BAL_NO_ROOM. */
typedef struct BalWorld BalWorld;

BalWorld *bal_world_new(const BalProject *project);
void bal_world_free(BalWorld *world);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BalWorld, bal_world_free)

int bal_world_room_at(const BalWorld *world, BalPoint place);
int bal_world_room_with_id(const BalWorld *world, BalId id);

/* The room next to room `number` on the grid, and the one that its exit really leads to. */
int bal_world_neighbour(const BalWorld *world, int number, BalDirection direction);
int bal_world_exit(const BalWorld *world, int number, BalDirection direction);

/* The smallest rectangle of places that holds every room. */
BalRect bal_world_get_bounds(const BalWorld *world);

/* The free place fewest steps from `near`, trying right, down, left and up in that order. */
BalPoint bal_world_find_free_place(const BalProject *project, BalPoint near);

BalPoint bal_point_step(BalPoint point, BalDirection direction);

static inline BalDirection bal_direction_opposite(BalDirection direction)
{
    return (BalDirection)(direction ^ 1);
}
