/* How the hero moves through tiles and exits. docs/objects.md gives the rules in words. */
#pragma once

#include "bal-world.h"

/* A bit for each BalDirection, and then this. */
#define BAL_KEY(direction) (1U << (direction))
#define BAL_KEY_JUMP (1U << BAL_DIRECTION_COUNT)

typedef struct {
    int room; /* its number */
    BalPoint at, size;
    int rising;  /* steps of a jump that are left */
    int falling; /* steps since it began to fall */
    BalDirection facing;
    int strides; /* steps on which it has moved, which choose its frame */
} BalHero;

/* The size of the project's hero sprite, or without one 16 pixels a side or as much of that as the room has. */
BalPoint bal_project_get_hero_size(const BalProject *project);

/* One step of the game, by the project's play settings. It may end in another room. */
void bal_hero_step(BalHero *hero, const BalProject *project, const BalWorld *world, guint keys);

/* The property bits of every tile that a box of pixels touches. */
guint8 bal_properties_in_box(const BalProject *project, int room, BalRect box);

/* The cells that a box of pixels touches, whether or not the room has them. */
BalRect bal_box_to_cells(const BalProject *project, BalRect box);

static inline BalRect bal_hero_get_box(const BalHero *hero)
{
    return (BalRect){hero->at.x, hero->at.y, hero->size.x, hero->size.y};
}

static inline gboolean bal_properties_have(guint8 properties, int bit)
{
    return properties >> bit & 1;
}
