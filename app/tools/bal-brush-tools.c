/* Tools that follow a path: stamp, line and erase. */
#include "bal-tool.h"

#include <glib/gi18n.h>

/* The stamp is centred where the stroke starts and moves in steps of its own size, so that dragging lays it edge to
 * edge instead of smearing it. */
static BalRect place_stamp(const BalStroke *stroke, BalPoint cell)
{
    const BalLayout *stamp = bal_editor_get_stamp(stroke->editor);
    if (bal_editor_is_random(stroke->editor))
        return bal_rect_between(cell, cell);

    BalPoint corner = {stroke->start.x - stamp->width / 2, stroke->start.y - stamp->height / 2};
    return (BalRect){corner.x + bal_floor_divide(cell.x - corner.x, stamp->width) * stamp->width,
                     corner.y + bal_floor_divide(cell.y - corner.y, stamp->height) * stamp->height, stamp->width,
                     stamp->height};
}

static void put_stamp(const BalStroke *stroke, BalPoint cell)
{
    BalRect place = place_stamp(stroke, cell);
    for (int y = 0; y < place.height; y++)
        for (int x = 0; x < place.width; x++)
            bal_stroke_put_pattern(stroke, (BalPoint){place.x + x, place.y + y}, (BalPoint){place.x, place.y});
}

static void stamp_paint(const BalStroke *stroke)
{
    bal_stroke_trace(stroke, put_stamp);
}

static BalRect stamp_get_cursor(const BalStroke *stroke)
{
    return place_stamp(stroke, stroke->cell);
}

const BalTool bal_stamp_tool = {
    .name = "stamp",
    .title = N_("Stamp"),
    .hint = N_("Right-click picks. Shift+click draws a line."),
    .icon = "bal-stamp-symbolic",
    .key = "b",
    .uses_stamp = TRUE,
    .freehand = TRUE,
    .paint = stamp_paint,
    .get_cursor = stamp_get_cursor,
};

const BalTool bal_line_tool = {
    .name = "line",
    .title = N_("Line"),
    .hint = N_("Drag from one end to the other."),
    .icon = "bal-line-symbolic",
    .key = "l",
    .uses_stamp = TRUE,
    .paint = stamp_paint,
    .get_cursor = stamp_get_cursor,
};

static void empty_cell(const BalStroke *stroke, BalPoint cell)
{
    bal_stroke_put(stroke, cell, BAL_CELL_EMPTY);
}

static void erase_paint(const BalStroke *stroke)
{
    bal_stroke_trace(stroke, empty_cell);
}

const BalTool bal_erase_tool = {
    .name = "erase",
    .title = N_("Erase"),
    .hint = N_("An empty cell shows the background."),
    .icon = "bal-erase-symbolic",
    .key = "e",
    .freehand = TRUE,
    .paint = erase_paint,
};
