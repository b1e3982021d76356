/* Tools that cover an area with the stamp: rectangle, fill and replace. */
#include "bal-tool.h"

#include <glib/gi18n.h>

static BalRect rectangle_get_cursor(const BalStroke *stroke)
{
    return bal_rect_between(stroke->start, stroke->cell);
}

static void rectangle_paint(const BalStroke *stroke)
{
    BalRect box = rectangle_get_cursor(stroke);
    BalRect hollow = stroke->shift ? (BalRect){box.x + 1, box.y + 1, box.width - 2, box.height - 2} : (BalRect){0};
    for (BalPoint cell = {box.x, box.y}; cell.y < box.y + box.height; cell.y++)
        for (cell.x = box.x; cell.x < box.x + box.width; cell.x++)
            if (!bal_rect_contains(hollow, cell))
                bal_stroke_put_pattern(stroke, cell, (BalPoint){box.x, box.y});
}

const BalTool bal_rectangle_tool = {
    .name = "rectangle",
    .title = N_("Rectangle"),
    .hint = N_("Hold Shift for an outline."),
    .icon = "bal-rectangle-symbolic",
    .key = "p",
    .uses_stamp = TRUE,
    .paint = rectangle_paint,
    .get_cursor = rectangle_get_cursor,
};

static const BalLayout *layout_in_draft(const BalStroke *stroke)
{
    return bal_list_find(stroke->draft->layouts, bal_editor_get_room(stroke->editor)->layout);
}

static void cover_region(const BalStroke *stroke, const BalRegion *region)
{
    for (BalPoint cell = {0, 0}; cell.y < region->height; cell.y++)
        for (cell.x = 0; cell.x < region->width; cell.x++)
            if (bal_region_holds(region, cell))
                bal_stroke_put_pattern(stroke, cell, stroke->cell);
}

static void fill_paint(const BalStroke *stroke)
{
    const BalRegion *selection = bal_editor_get_selection(stroke->editor);
    g_autoptr(BalRegion) region = stroke->shift && selection
                                      ? bal_value_ref(selection)
                                      : bal_region_of_flood(layout_in_draft(stroke), stroke->cell, selection);
    cover_region(stroke, region);
}

const BalTool bal_fill_tool = {
    .name = "fill",
    .title = N_("Fill"),
    .hint = N_("Shift+click fills the whole selection."),
    .icon = "bal-fill-symbolic",
    .key = "f",
    .uses_stamp = TRUE,
    .paint = fill_paint,
};

/* In another tileset the same number is another tile. */
static void replace_in_world(const BalStroke *stroke, BalCell old)
{
    const BalProject *project = stroke->before ? stroke->before : bal_editor_get_project(stroke->editor);
    for (int number = 0; number < bal_project_count_rooms(project); number++) {
        const BalRoom *room = bal_project_get_room(project, number);
        if (room->tileset != bal_editor_get_room(stroke->editor)->tileset)
            continue;

        const BalLayout *layout = bal_project_get_layout(project, room);
        BalSurroundings alone = bal_surroundings_alone(number);
        for (int i = 0; i < layout->width * layout->height; i++) {
            BalPoint cell = {i % layout->width, i / layout->width};
            BalCell tile =
                layout->cells[i] == old ? bal_stroke_get_pattern(stroke, cell, stroke->cell) : BAL_CELL_EMPTY;
            if (tile != BAL_CELL_EMPTY)
                bal_surroundings_set(&alone, stroke->draft, cell, tile);
        }
    }
}

static void replace_paint(const BalStroke *stroke)
{
    const BalLayout *layout = layout_in_draft(stroke);
    g_autoptr(BalRegion) region = bal_region_of_same(layout, stroke->cell);
    if (stroke->shift && bal_region_holds(region, stroke->cell))
        replace_in_world(stroke, bal_layout_get(layout, stroke->cell.x, stroke->cell.y));
    else
        cover_region(stroke, region);
}

const BalTool bal_replace_tool = {
    .name = "replace",
    .title = N_("Replace"),
    .hint = N_("Click a tile for this room, Shift+click for all rooms."),
    .icon = "bal-replace-symbolic",
    .key = "h",
    .uses_stamp = TRUE,
    .paint = replace_paint,
};
