/* Where tiles are used, and which a game could do without. */
#pragma once

#include "bal-project.h"

typedef struct {
    int cells;            /* a shared layout counts for each of its rooms */
    int rooms;            /* that use it in any way */
    gboolean is_in_brush; /* a stored stamp or a terrain */
    gboolean is_shadow;   /* of another tile */
    gboolean is_needed;   /* by a room or a brush, as pinned, or as the shadow of a tile that is needed */
} BalTileUsage;

/* Fills one BalTileUsage for each tile. This is the one place that knows every use of a tile. */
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

/* A pinned tile is never spare, nor is the last one left. An unused tile is one that is not needed. Duplicates
 * have the same bytes and the same properties. */
BalSpareTiles bal_tileset_find_unused(const BalProject *project, const BalTileset *tileset);
BalSpareTiles bal_tileset_find_duplicates(const BalTileset *tileset);
