/* Tiles, their sets, and the named pictures that backgrounds repeat and large graphics show. */
#pragma once

#include "bal-list.h"
#include "bal-picture.h"

/* The pictures that a tile shows in turn, after its own. Only the picture changes: a cell keeps its tile. */
typedef struct {
    BalValue value;
    int pace;       /* the steps of the game that show each */
    int count;      /* at least one */
    BalId frames[]; /* tiles of the same set */
} BalAnimation;

typedef struct {
    BalValue value;
    const BalPicture *picture;
    const BalAnimation *animation; /* or NULL */
    const char *name;
    guint8 properties;
    gboolean pinned; /* the game's code uses it, so it is never removed as unused */
    int link_place;  /* its square of the linked picture, by rows from 1; or 0 */
    BalId shadow;    /* the tile of its set that it looks like in shade, or BAL_NO_ID */
} BalTile;

/* A picture file that a tileset follows, as it was when last read. */
typedef struct {
    BalValue value;
    const char *path;   /* relative to the project file where it can be */
    int columns, count; /* of its squares */
    int checksums[];
} BalLink;

typedef struct {
    BalValue value;
    const BalList *tiles;   /* a tile's number is its place here; never empty in a finished project */
    const BalList *brushes; /* of BalBrush */
    const BalLink *link;    /* or NULL */
    const char *name;
    gboolean stays_unpacked; /* even where everything else is packed */
    int columns;             /* of the sheet that it is shown as; 0 for the usual number */
} BalTileset;

typedef struct {
    BalValue value;
    const BalPicture *picture;
    const char *name;
    gboolean stays_unpacked;
} BalBackdrop;

BAL_DECLARE_VALUE(BalAnimation)
BAL_DECLARE_VALUE(BalTile)
BAL_DECLARE_VALUE(BalLink)
BAL_DECLARE_VALUE(BalTileset)
BAL_DECLARE_VALUE(BalBackdrop)

/* NULL for no frames. */
BalAnimation *bal_animation_new(int pace, const BalId *frames, int count);

BalTile *bal_tile_new(BalId id, const BalPicture *picture);
BalLink *bal_link_new(const char *path, int columns, int count);
BalTileset *bal_tileset_new(BalId id, const char *name);
BalBackdrop *bal_backdrop_new(BalId id, const char *name, const BalPicture *picture);

/* NULL for an empty cell, and for a number past the end. */
static inline const BalTile *bal_tileset_get_tile(const BalTileset *tileset, int number)
{
    return bal_list_get(tileset->tiles, number);
}

/* How many tiles a row of its sheet has: unless it says, as many as make 128 pixels. */
int bal_tileset_count_columns(const BalTileset *tileset);

/* The tile whose picture `tile` shows after so many steps of the game. */
const BalTile *bal_tile_get_frame(const BalTile *tile, const BalTileset *tileset, int steps);
