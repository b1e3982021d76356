/* Where a player could get to. Without a hero to search with, that is through whatever is not solid, following exits,
 * doors and teleports: it knows nothing of gravity, so it never rules out a place that a game allows. */
#pragma once

#include "bal-world.h"

typedef enum {
    BAL_GROUND_WALL = 1 << 0, /* solid, and does not crumble */
    BAL_GROUND_SOLID = 1 << 1,
    BAL_GROUND_FOOTING = 1 << 2, /* solid, a platform or a ladder */
    BAL_GROUND_DEADLY = 1 << 3,
    BAL_GROUND_TELEPORT = 1 << 4,
    BAL_GROUND_REACHED = 1 << 5,
} BalGround;

typedef struct {
    gboolean has_walls;
    gboolean reached;
    /* Of the first room of a part of the world that is cut off from the start, how many rooms that part has; else 0.
     * Without a hero, such a part is explored from that room. */
    int cut_off;
} BalRoomReach;

typedef struct {
    const BalProject *project; /* borrowed */
    BalWorld *world;
    BalRoomReach *rooms;
    guint8 *ground;
} BalReach;

/* `reached` is NULL, or says for each cell whether a search with the hero came to it. The project must outlive it. */
BalReach *bal_reach_new(const BalProject *project, const guint8 *reached);
void bal_reach_free(BalReach *reach);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BalReach, bal_reach_free)

/* A cell's BalGround flags. */
guint bal_reach_get_ground(const BalReach *reach, int room, BalPoint cell);
