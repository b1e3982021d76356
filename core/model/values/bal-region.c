#include "bal-region.h"

#include "bal-world.h"

enum { INSIDE = 0 };

static int count_cells(const BalLayout *layout)
{
    return layout->width * layout->height;
}

static BalPoint point_of(const BalLayout *layout, int index)
{
    return (BalPoint){index % layout->width, index / layout->width};
}

static BalLayout *new_like(const BalLayout *layout)
{
    return bal_layout_new(BAL_NO_ID, layout->width, layout->height);
}

BalRegion *bal_region_of_rect(const BalLayout *layout, BalRect rect)
{
    BalRegion *region = new_like(layout);
    for (int i = 0; i < count_cells(layout); i++)
        if (bal_rect_contains(rect, point_of(layout, i)))
            region->cells[i] = INSIDE;
    return region;
}

BalRegion *bal_region_of_same(const BalLayout *layout, BalPoint cell)
{
    BalRegion *region = new_like(layout);
    for (int i = 0; i < count_cells(layout) && bal_layout_contains(layout, cell.x, cell.y); i++)
        if (layout->cells[i] == bal_layout_get(layout, cell.x, cell.y))
            region->cells[i] = INSIDE;
    return region;
}

BalRegion *bal_region_of_changes(const BalLayout *layout, const BalLayout *other)
{
    BalRegion *region = new_like(layout);
    for (int i = 0; i < count_cells(layout); i++)
        if (layout->cells[i] != bal_layout_get(other, point_of(layout, i).x, point_of(layout, i).y))
            region->cells[i] = INSIDE;
    return region;
}

BalRegion *bal_region_of_flood(const BalLayout *layout, BalPoint cell, const BalRegion *within)
{
    g_autoptr(BalRegion) same = bal_region_of_same(layout, cell);
    g_autoptr(GArray) pending = g_array_new(FALSE, FALSE, sizeof(BalPoint));
    BalRegion *region = new_like(layout);
    g_array_append_val(pending, cell);
    for (guint i = 0; i < pending->len; i++) {
        BalPoint at = g_array_index(pending, BalPoint, i);
        if (!bal_region_holds(same, at) || bal_region_holds(region, at) || (within && !bal_region_holds(within, at)))
            continue;
        bal_layout_set(region, at.x, at.y, INSIDE);
        for (int direction = 0; direction < BAL_DIRECTION_COUNT; direction++)
            g_array_append_vals(pending, (BalPoint[]){bal_point_step(at, direction)}, 1);
    }
    return region;
}

BalRect bal_layout_get_bounds(const BalLayout *layout)
{
    BalPoint least = {G_MAXINT, G_MAXINT};
    BalPoint most = {-1, -1};
    for (int i = 0; i < count_cells(layout); i++)
        if (layout->cells[i] != BAL_CELL_EMPTY) {
            BalPoint at = point_of(layout, i);
            least = (BalPoint){MIN(least.x, at.x), MIN(least.y, at.y)};
            most = (BalPoint){MAX(most.x, at.x), at.y};
        }
    return most.x < 0 ? (BalRect){0} : bal_rect_between(least, most);
}

BalLayout *bal_layout_crop(const BalLayout *layout, BalRect part)
{
    BalLayout *cropped = bal_layout_new(BAL_NO_ID, part.width, part.height);
    for (int i = 0; i < count_cells(cropped); i++)
        cropped->cells[i] = bal_layout_get(layout, part.x + point_of(cropped, i).x, part.y + point_of(cropped, i).y);
    return cropped;
}

BalLayout *bal_layout_shift(const BalLayout *layout, BalPoint offset)
{
    return bal_layout_crop(layout, (BalRect){-offset.x, -offset.y, layout->width, layout->height});
}

static BalLayout *sift(const BalLayout *layout, const BalRegion *region, gboolean inside)
{
    BalLayout *kept = new_like(layout);
    for (int i = 0; i < count_cells(layout); i++)
        if (bal_region_holds(region, point_of(layout, i)) == inside)
            kept->cells[i] = layout->cells[i];
    return kept;
}

BalLayout *bal_layout_keep(const BalLayout *layout, const BalRegion *region)
{
    return sift(layout, region, TRUE);
}

BalLayout *bal_layout_without(const BalLayout *layout, const BalRegion *region)
{
    return sift(layout, region, FALSE);
}

BalLayout *bal_layout_cover(const BalLayout *under, const BalLayout *over)
{
    BalLayout *both = bal_layout_crop(over, (BalRect){0, 0, under->width, under->height});
    for (int i = 0; i < count_cells(both); i++)
        if (both->cells[i] == BAL_CELL_EMPTY)
            both->cells[i] = under->cells[i];
    return both;
}

BalLayout *bal_layout_mirror(const BalLayout *layout, BalRect part, gboolean top_to_bottom)
{
    BalLayout *mirrored = new_like(layout);
    for (int i = 0; i < count_cells(layout); i++) {
        BalPoint from = point_of(layout, i);
        if (bal_rect_contains(part, from) && top_to_bottom)
            from.y = 2 * part.y + part.height - 1 - from.y;
        else if (bal_rect_contains(part, from))
            from.x = 2 * part.x + part.width - 1 - from.x;
        mirrored->cells[i] = bal_layout_get(layout, from.x, from.y);
    }
    return mirrored;
}

gboolean bal_layout_has_empty_cells(const BalLayout *layout)
{
    for (int i = 0; i < layout->width * layout->height; i++)
        if (layout->cells[i] == BAL_CELL_EMPTY)
            return TRUE;
    return FALSE;
}
