/* Tools that select cells. Each of them also moves the selection, when dragged from inside it. */
#include "bal-room-edits.h"
#include "bal-tool.h"

#include <glib/gi18n.h>

static gboolean is_moving(const BalStroke *stroke)
{
    return stroke->floating.lifted && stroke->selection_before &&
           bal_region_holds(stroke->selection_before, stroke->start);
}

static void press(BalStroke *stroke)
{
    BalFloat *floating = &stroke->floating;
    const BalRegion *selection = stroke->selection_before;
    const BalLayout *layout = bal_editor_get_layout(stroke->editor);
    if (!selection || stroke->shift || stroke->control || !bal_region_holds(selection, stroke->start)) {
        bal_value_set(&floating->lifted, NULL);
    } else if (!floating->lifted || floating->region != selection || floating->result != layout) {
        bal_value_take(&floating->lifted, bal_layout_keep(layout, selection));
        bal_value_take(&floating->beneath, bal_layout_without(layout, selection));
    }
}

/* Nothing can be pushed off the room and lost. */
static BalPoint get_offset(const BalStroke *stroke)
{
    const BalRegion *selection = stroke->selection_before;
    BalRect bounds = bal_layout_get_bounds(selection);
    return (BalPoint){CLAMP(stroke->cell.x - stroke->start.x, -bounds.x, selection->width - bounds.x - bounds.width),
                      CLAMP(stroke->cell.y - stroke->start.y, -bounds.y, selection->height - bounds.y - bounds.height)};
}

static void move(BalStroke *stroke)
{
    g_autoptr(BalLayout) lifted = bal_layout_shift(stroke->floating.lifted, get_offset(stroke));
    g_autoptr(BalLayout) cells = bal_layout_cover(stroke->floating.beneath, lifted);
    g_autoptr(BalRegion) selection = bal_layout_shift(stroke->selection_before, get_offset(stroke));
    g_autoptr(BalProject) draft = bal_value_copy(stroke->before);
    bal_project_set_cells(draft, bal_editor_get_room(stroke->editor)->layout, cells);
    bal_stroke_apply(stroke, draft, _("Move Tiles"));
    bal_editor_set_selection(stroke->editor, selection);
}

static void release(BalStroke *stroke)
{
    BalFloat *floating = &stroke->floating;
    if (!is_moving(stroke))
        return;
    bal_value_take(&floating->lifted, bal_layout_shift(floating->lifted, get_offset(stroke)));
    bal_value_set(&floating->region, bal_editor_get_selection(stroke->editor));
    bal_value_set(&floating->result, bal_editor_get_layout(stroke->editor));
}

static void select_or_move(BalStroke *stroke, const BalRegion *region)
{
    const BalRegion *before = stroke->selection_before;
    if (is_moving(stroke)) {
        move(stroke);
        return;
    }

    g_autoptr(BalRegion) selection = NULL;
    if (stroke->control)
        selection = before ? bal_layout_without(before, region) : NULL;
    else
        selection = stroke->shift && before ? bal_layout_cover(before, region) : bal_value_ref(region);
    bal_editor_set_selection(stroke->editor, selection);
}

static void select_drag(BalStroke *stroke)
{
    g_autoptr(BalRegion) region =
        bal_region_of_rect(bal_editor_get_layout(stroke->editor), bal_rect_between(stroke->start, stroke->cell));
    select_or_move(stroke, region);
}

static void wand_drag(BalStroke *stroke)
{
    g_autoptr(BalRegion) region = bal_region_of_flood(bal_editor_get_layout(stroke->editor), stroke->cell, NULL);
    select_or_move(stroke, region);
}

static void same_tile_drag(BalStroke *stroke)
{
    g_autoptr(BalRegion) region = bal_region_of_same(bal_editor_get_layout(stroke->editor), stroke->cell);
    select_or_move(stroke, region);
}

#define SELECTING_TOOL(tool_name, tool_title, tool_key, tool_drag)                                                    \
    {                                                                                                                 \
        .name = (tool_name), .title = (tool_title),                                                                   \
        .hint = N_("Shift adds, Ctrl subtracts. Drag a selection to move it."), .icon = "bal-" tool_name "-symbolic", \
        .key = (tool_key), .selects = TRUE, .press = press, .drag = (tool_drag), .release = release,                  \
    }

const BalTool bal_select_tool = SELECTING_TOOL("select", N_("Select Rectangle"), "r", select_drag);
const BalTool bal_wand_tool = SELECTING_TOOL("wand", N_("Magic Wand"), "w", wand_drag);
const BalTool bal_same_tile_tool = SELECTING_TOOL("same-tile", N_("Select Same Tile"), "s", same_tile_drag);
