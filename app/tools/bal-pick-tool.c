/* The secondary button: a click takes up a tile, and a drag a stamp. */
#include "bal-tool.h"

static BalRect pick_get_cursor(const BalStroke *stroke)
{
    const BalPlayArea *area = &bal_editor_get_project(stroke->editor)->area;
    BalRect reach = stroke->crosses_edges ? (BalRect){-area->width, -area->height, 3 * area->width, 3 * area->height}
                                          : (BalRect){0, 0, area->width, area->height};
    return bal_rect_intersect(bal_rect_between(stroke->start, stroke->cell), reach);
}

static void pick_release(BalStroke *stroke)
{
    BalRect block = pick_get_cursor(stroke);
    if (block.width == 0)
        return;

    g_autoptr(BalLayout) stamp = bal_layout_new(BAL_NO_ID, block.width, block.height);
    for (int y = 0; y < block.height; y++)
        for (int x = 0; x < block.width; x++)
            bal_layout_set(
                stamp, x, y,
                bal_surroundings_get(&stroke->surroundings, stroke->before, (BalPoint){block.x + x, block.y + y}));

    /* To paint with emptiness is to erase. */
    if (bal_layout_get_bounds(stamp).width > 0)
        bal_editor_set_stamp(stroke->editor, stamp);
    else
        bal_editor_set_tool(stroke->editor, &bal_erase_tool);
}

const BalTool bal_pick_tool = {
    .name = "pick",
    .release = pick_release,
    .get_cursor = pick_get_cursor,
};
