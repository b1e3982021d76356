/* How the hero moves through tiles and exits. docs/reference/rules.md gives the rules in words. */
#pragma once

#include "bal-maze.h"

/* A bit for each BalDirection, and then this. */
#define BAL_KEY(direction) (1U << (direction))
#define BAL_KEY_JUMP (1U << BAL_DIRECTION_COUNT)

typedef struct {
    int room; /* its number */
    BalPoint at, size;
    int rising;  /* steps of a jump that are left */
    int falling; /* steps since it began to fall */
    BalDirection facing;
    int strides;          /* steps on which it has moved, which choose its frame */
    gboolean has_crossed; /* the last step took an exit, which may have led round to the same room */
} BalHero;

/* One step of the game, by the project's play settings. It may end in another room. */
void bal_hero_step(BalHero *hero, const BalMaze *maze, guint keys);

static inline BalRect bal_hero_get_box(const BalHero *hero)
{
    return (BalRect){hero->at.x, hero->at.y, hero->size.x, hero->size.y};
}
