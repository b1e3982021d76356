/* A room and those around it, as one plane of cells on which (0, 0) is the room's own top left cell. */
#pragma once

#include "bal-world.h"

typedef struct {
    int rooms[3][3]; /* numbers, or BAL_NO_ROOM, by rows */
} BalSurroundings;

/* At each side is the room that the exit leads to, or else the neighbour on the grid. */
BalSurroundings bal_surroundings_new(const BalProject *project, const BalWorld *world, int number);
BalSurroundings bal_surroundings_alone(int number);

/* The room that holds a cell, or NULL. The cell is changed into one of that room. */
const BalRoom *bal_surroundings_locate(const BalSurroundings *surroundings, const BalProject *project, BalPoint *cell);

/* Empty where there is no room. */
BalCell bal_surroundings_get(const BalSurroundings *surroundings, const BalProject *project, BalPoint cell);

/* Does nothing where there is no room, or the room's tileset lacks the tile. */
void bal_surroundings_set(const BalSurroundings *surroundings, BalProject *draft, BalPoint cell, BalCell tile);
