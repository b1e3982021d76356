/* Ways of painting that are kept with a tileset: stored stamps and terrains. Their cells are that tileset's numbers. */
#pragma once

#include "bal-project.h"

enum {
    BAL_STAMP_KEYS = 9,
    BAL_MAX_STAMP_SIDE = 256,

    /* A terrain's pieces, by the sides on which they join it:
     *
     *     ┌ ┬ ┐ ╷   ▛ ▜    A block of nine, a column, a row and a lone piece;
     *     ├ ┼ ┤ │   ▙ ▟    then the four inner corners, as they lie around a hole.
     *     └ ┴ ┘ ╵
     *     ╶ ─ ╴ ·
     */
    BAL_TERRAIN_WIDTH = 6,
    BAL_TERRAIN_HEIGHT = 4,
    BAL_TERRAIN_CORNERS_AT = 4,
};

typedef struct {
    BalValue value;
    const BalLayout *cells;
    int key; /* of a stamp, from 1; 0 for a terrain */
} BalBrush;

BAL_DECLARE_VALUE(BalBrush)

BalBrush *bal_brush_new(BalId id, int key, const BalLayout *cells);

/* NULL where nothing is stored under the key, or there are fewer terrains. */
const BalBrush *bal_tileset_get_stamp(const BalTileset *tileset, int key);
const BalBrush *bal_tileset_get_terrain(const BalTileset *tileset, int index);

/* Puts `brush` in the place of the one with its id, or else last. */
void bal_tileset_put_brush(BalTileset *draft, const BalBrush *brush);

/* Gives a tileset of the project copies of another's brushes. */
void bal_project_copy_brushes(BalProject *draft, BalTileset *to, const BalTileset *from);

/* `numbers` says what each of the BAL_MAX_TILES numbers becomes. A stamp left with no tile goes. */
void bal_tileset_renumber_brushes(BalTileset *draft, const BalCell *numbers);

gboolean bal_brush_holds(const BalBrush *brush, BalCell tile);
gboolean bal_tileset_brushes_hold(const BalTileset *tileset, BalCell tile);

/* Which of the cells around one, by rows, belong to the terrain. */
typedef struct {
    gboolean at[3][3];
} BalJoins;

/* The piece for a cell, or the nearest that the terrain has; empty where it has none. */
BalCell bal_terrain_choose(const BalBrush *terrain, const BalJoins *joins);

/* What a piece is for. FALSE where the grid has no piece. */
gboolean bal_terrain_get_joins(BalPoint piece, BalJoins *joins);
