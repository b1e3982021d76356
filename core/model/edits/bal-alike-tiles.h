/* Tiles that differ by a few pixels, so that one could stand for both. */
#pragma once

#include "bal-project.h"

typedef struct {
    BalId tileset;
    int tile, heir; /* the numbers of the one that would go, and of the one that would take its place */
    int pixels;     /* that differ */
} BalAlikeTiles;

/* A new array of BalAlikeTiles. The two of a pair are both placed in rooms, have the same colours, properties and
 * shadow, and differ in at most one pixel in 32. The one that is placed more often stays, as does a pinned one. */
GArray *bal_project_find_alike_tiles(const BalProject *project);

/* Takes any of the pairs that were found in the draft's original. */
void bal_project_merge_alike_tiles(BalProject *draft, const GArray *pairs);
