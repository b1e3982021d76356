/* Sets of cells, and the work on layouts that selections and stamps need. Every result is new. */
#pragma once

#include "bal-room.h"

/* A layout whose cells are in the set unless they are empty. */
typedef BalLayout BalRegion;
BAL_DECLARE_VALUE(BalRegion)

static inline gboolean bal_region_holds(const BalRegion *region, BalPoint cell)
{
    return bal_layout_get(region, cell.x, cell.y) != BAL_CELL_EMPTY;
}

/* Each has the size of `layout`. */
BalRegion *bal_region_of_rect(const BalLayout *layout, BalRect rect);
BalRegion *bal_region_of_same(const BalLayout *layout, BalPoint cell);
BalRegion *bal_region_of_changes(const BalLayout *layout, const BalLayout *other);

/* The cells that equal `cell` and are joined to it side by side, without leaving `within` unless that is NULL. */
BalRegion *bal_region_of_flood(const BalLayout *layout, BalPoint cell, const BalRegion *within);

/* The smallest rectangle that holds every cell that is not empty; all zeros where there is none. */
BalRect bal_layout_get_bounds(const BalLayout *layout);

gboolean bal_layout_has_empty_cells(const BalLayout *layout);

/* `part` may reach outside the layout, where cells are empty. */
BalLayout *bal_layout_crop(const BalLayout *layout, BalRect part);
BalLayout *bal_layout_shift(const BalLayout *layout, BalPoint offset);

/* Empties the cells outside the region, or inside it. */
BalLayout *bal_layout_keep(const BalLayout *layout, const BalRegion *region);
BalLayout *bal_layout_without(const BalLayout *layout, const BalRegion *region);

/* `under` shows through the empty cells of `over`. Of two regions, this is their union. */
BalLayout *bal_layout_cover(const BalLayout *under, const BalLayout *over);

/* Turns the arrangement inside `part` over. The tiles themselves are not mirrored. */
BalLayout *bal_layout_mirror(const BalLayout *layout, BalRect part, gboolean top_to_bottom);
