/* What a room holds over its tiles: large graphics, cells with properties of their own, and shadows. */
#pragma once

#include "bal-project.h"

/* A picture over the tile grid. Later ones cover earlier ones, and what hangs out of the play area is cut off. */
typedef struct {
    BalValue value;
    BalId source; /* a backdrop, or a tile of any tileset */
    BalPoint at;  /* in character cells from the play area's corner */
} BalGraphic;

BAL_DECLARE_VALUE(BalGraphic)

BalGraphic *bal_graphic_new(BalId id, BalId source, BalPoint at);

/* Of a tile or a backdrop; NULL where the id names neither. */
const BalPicture *bal_project_find_picture(const BalProject *project, BalId source);

/* In character cells from the play area's corner, uncut. */
BalRect bal_graphic_get_rect(const BalGraphic *graphic, const BalProject *project);

/* The index of the uppermost graphic on a character cell, or -1. */
int bal_room_find_graphic(const BalProject *project, const BalRoom *room, BalPoint cell);

gboolean bal_room_shows_graphic(const BalRoom *room, BalId source);

/* Makes every graphic of `source` show `heir`, or removes them for BAL_NO_ID. */
void bal_project_replace_graphics(BalProject *draft, BalId source, BalId heir);

/* Gives a cell property bits of its own, or with BAL_CELL_EMPTY its tile's again. */
void bal_project_override_cell(BalProject *draft, BalId room, BalPoint cell, BalCell properties);

/* BAL_CELL_EMPTY where the cell has none of its own. */
static inline BalCell bal_room_get_override(const BalRoom *room, int x, int y)
{
    return room->overrides ? bal_layout_get(room->overrides, x, y) : BAL_CELL_EMPTY;
}

/* The bits that the game sees in a cell, which holds `tile` or NULL. */
static inline guint8 bal_room_get_properties(const BalRoom *room, const BalTile *tile, int x, int y)
{
    BalCell own = bal_room_get_override(room, x, y);
    if (own != BAL_CELL_EMPTY)
        return (guint8)own;
    return tile ? tile->properties : 0;
}

/* Moves a room's graphics and overrides by `offset` tiles, into the draft's new play area. */
void bal_project_shift_scenery(BalProject *draft, BalId room, BalPoint offset);

/* The parts of a tile that a shadow can fall on: three of its quarters, or all of a tile of one character cell. */
typedef enum { BAL_SHADE_TOP_LEFT, BAL_SHADE_TOP_RIGHT, BAL_SHADE_BOTTOM_LEFT, BAL_SHADE_COUNT } BalShade;

/* In character cells from the tile's corner. */
BalRect bal_shade_get_rect(BalShade shade, int tile_size);

/* Goes by the tiles' properties and not by overrides, so that a secret passage does not give itself away. */
gboolean bal_layout_is_shaded(const BalLayout *layout, const BalTileset *tileset, BalPoint cell, BalShade shade);
