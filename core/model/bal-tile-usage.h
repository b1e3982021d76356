/* Where tiles are used, and which a game could do without. */
#pragma once

#include "bal-project.h"

typedef struct {
    int cells; /* a shared layout counts for each of its rooms */
    int rooms; /* that use it in any way */
} BalTileUsage;

/* Fills one BalTileUsage for each tile. */
void bal_tileset_count_usage(const BalProject *project, const BalTileset *tileset, BalTileUsage *usage);

/* "40 cells in 3 rooms" */
char *bal_tile_usage_describe(BalTileUsage usage);

/* Whether the room uses a tile or a backdrop: in a cell, or as its background, a large graphic or a shadow. */
gboolean bal_room_uses(const BalProject *project, const BalRoom *room, BalId id);

typedef struct {
    BalCell heirs[BAL_MAX_TILES]; /* for bal_project_drop_tiles() */
    int count;
    int bytes; /* of their pixels, colours and properties */
} BalSpareTiles;

/* A pinned tile is never spare, nor is the last one left. An unused tile is in no room, stamp or terrain. Duplicates
 * have the same bytes and the same properties. */
BalSpareTiles bal_tileset_find_unused(const BalProject *project, const BalTileset *tileset);
BalSpareTiles bal_tileset_find_duplicates(const BalTileset *tileset);
