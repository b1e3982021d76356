/* What an import of a lone map tells core/engines/tiled.
 *
 * The origin of a tile or a sprite is its GID, that of an object its id, and that of every room the map's cell at which
 * the project's place (0, 0) begins. */
#pragma once

#include "bal-tiled.h"

#define BAL_TILED_ENGINE "tiled"
#define BAL_GAME_MAKER_ENGINE "zx-game-maker"

/* The cells of a finite map's layer. */
#define BAL_TILED_FACT_LEFT "layer_left"
#define BAL_TILED_FACT_TOP "layer_top"
#define BAL_TILED_FACT_WIDTH "layer_width"
#define BAL_TILED_FACT_HEIGHT "layer_height"
/* Whether each can be written. */
#define BAL_TILED_FACT_OBJECTS "objects"
#define BAL_TILED_FACT_START "start"

/* ZX Game Maker's. */
#define BAL_TILED_FACT_TILES "drawn_tiles"         /* how many tiles.zxp has, which then go by their numbers */
#define BAL_TILED_FACT_SPRITES "drawn_sprites"     /* and sprites.zxp */
#define BAL_TILED_FACT_FIRST_SPRITE "first_sprite" /* its GID */
#define BAL_TILED_FACT_ENEMIES "most_enemies"
#define BAL_TILED_FACT_LAST_ENEMY "last_enemy" /* the id of the one whose death ends the game */
#define BAL_TILED_FACT_BEHAVIOURS "behaviours" /* for each tile, '0' and the bits that the engine gives it */

/* An object with no id of its own has this and its index among BalTiled's, which the next import may not share. */
enum { BAL_TILED_NAMELESS = 1 << 29 };

/* An origin has no sign, so a GID's flips move down over the bit that only hexagons use. */
static inline int bal_tiled_gid_to_origin(guint32 gid)
{
    return (int)((gid & BAL_TILED_FLIPS) >> 1 | (gid & BAL_TILED_GID_MASK));
}

/* 0 for BAL_NO_ORIGIN. */
static inline guint32 bal_tiled_origin_to_gid(int origin)
{
    return origin < 0 ? 0 : ((guint32)origin << 1 & BAL_TILED_FLIPS) | (origin & BAL_TILED_GID_MASK);
}

enum { BAL_TILED_FARTHEST = 1 << 14 };

static inline int bal_tiled_corner_to_origin(BalPoint cell)
{
    return (cell.x + BAL_TILED_FARTHEST) * 2 * BAL_TILED_FARTHEST + cell.y + BAL_TILED_FARTHEST;
}

static inline BalPoint bal_tiled_origin_to_corner(int origin)
{
    return (BalPoint){origin / (2 * BAL_TILED_FARTHEST) - BAL_TILED_FARTHEST,
                      origin % (2 * BAL_TILED_FARTHEST) - BAL_TILED_FARTHEST};
}

/* 0 where the GID is in none of the map's tilesets. */
BalTiledCell bal_tiled_gid_to_cell(const BalTiled *tiled, guint32 gid);

/* For a tile or a sprite; `id` may be BAL_NO_ID. */
void bal_tiled_report_cell(const BalTiled *tiled, BalId id, BalTiledCell cell);
void bal_tiled_report_master(const BalTiled *tiled, const BalProject *draft);
