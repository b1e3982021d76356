/* The distinct character cells of all the tiles, for tiles that are stored as a number for each cell. */
#pragma once

#include "bal-project.h"

typedef struct {
    GByteArray *pixels;  /* of each distinct cell */
    GHashTable *numbers; /* by the GBytes of those pixels */
} BalSharedCells;

/* NULL where there are more than a byte can number. */
BalSharedCells *bal_shared_cells_new(const BalProject *project);
void bal_shared_cells_free(BalSharedCells *cells);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BalSharedCells, bal_shared_cells_free)

/* Appends the numbers of a tile's cells, by rows. */
void bal_shared_cells_append_tile(const BalSharedCells *cells, const BalTile *tile, GByteArray *bytes);
