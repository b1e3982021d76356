/* Where tiles are used, and which a game could do without. */
#pragma once

#include "bal-project.h"

typedef struct {
    int cells;            /* a shared layout counts for each of its rooms */
    int rooms;            /* that use it in any way */
    gboolean is_in_brush; /* a stored stamp or a terrain */
    gboolean is_in_cast;  /* as the look of a type of object, or named by a field */
    gboolean is_shadow;   /* of another tile */
    gboolean is_frame;    /* of an animated tile */
    gboolean is_needed;   /* by a room, a brush or the cast, as pinned, or by a tile that is needed */
} BalTileUsage;

/* Fills one BalTileUsage for each tile. This is the one place that knows every use of a tile. */
void bal_tileset_count_usage(const BalProject *project, const BalTileset *tileset, BalTileUsage *usage);

/* "40 cells in 3 rooms" */
char *bal_tile_usage_describe(BalTileUsage usage);

/* Whether the room uses a tile or a backdrop: in a cell, or as its background, a large graphic or a shadow.
 * Also whether one of its objects looks like it or refers to it. */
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
