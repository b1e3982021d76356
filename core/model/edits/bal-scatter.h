/* Random mazes: copies of a stamp strewn over a room, with the ways through it kept open. */
#pragma once

#include "bal-project.h"
#include "bal-region.h"

typedef struct {
    const BalLayout *stamp;
    gboolean
        by_single_tiles;     /* each cell takes one of the stamp's tiles by chance, rather than all going down as one */
    const BalRegion *within; /* NULL for the whole room */
    int percent;             /* of the cells that have no property */
    guint32 seed;
} BalScatter;

/* Covers only cells that have no property. Whichever of its openings, its objects, the start and the places that doors
 * lead to were joined for a hero of the project's size stay joined, in every room that shows the layout, and no space
 * that the hero fits in is walled off. Gravity is not considered. Returns the percentage that could be covered. */
int bal_project_scatter(BalProject *draft, BalId room, const BalScatter *scatter);
