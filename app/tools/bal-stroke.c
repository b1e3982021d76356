#include "bal-stroke.h"

#include "bal-tool-row.h"

#include <glib/gi18n.h>

static BalId current_room(const BalStroke *stroke)
{
    return bal_editor_get_room(stroke->editor)->value.id;
}

static void end(BalStroke *stroke)
{
    stroke->tool = NULL;
    bal_value_set(&stroke->before, NULL);
    bal_value_set(&stroke->after, NULL);
    bal_value_set(&stroke->selection_before, NULL);
}

/* A key may have undone the stroke, or changed the room, under a held button. */
static gboolean is_going_on(BalStroke *stroke)
{
    if (stroke->room != current_room(stroke) || stroke->after != bal_editor_get_project(stroke->editor))
        end(stroke);
    return stroke->tool != NULL;
}

void bal_stroke_clear(BalStroke *stroke)
{
    end(stroke);
    bal_value_set(&stroke->floating.lifted, NULL);
    bal_value_set(&stroke->floating.beneath, NULL);
    bal_value_set(&stroke->floating.region, NULL);
    bal_value_set(&stroke->floating.result, NULL);
}

BalSurroundings bal_stroke_get_surroundings(const BalStroke *stroke)
{
    BalEditor *editor = stroke->editor;
    int number = bal_editor_get_room_number(editor);
    return stroke->crosses_edges
               ? bal_surroundings_new(bal_editor_get_project(editor), bal_editor_get_world(editor), number)
               : bal_surroundings_alone(number);
}

static void aim(BalStroke *stroke, const BalTool *tool)
{
    gboolean joins_last = stroke->shift && tool->freehand && stroke->last_room == current_room(stroke);
    stroke->tool = tool;
    stroke->start = stroke->previous = joins_last ? stroke->last_end : stroke->cell;
    stroke->start_character = stroke->character;
    stroke->previous_pixel = joins_last ? stroke->last_pixel : stroke->pixel;
    stroke->surroundings = bal_stroke_get_surroundings(stroke);
}

void bal_stroke_apply(BalStroke *stroke, const BalProject *draft, const char *label)
{
    bal_editor_apply_in_gesture(stroke->editor, draft, label, stroke->gesture);
    bal_value_set(&stroke->after, bal_editor_get_project(stroke->editor));
}

static void drag(BalStroke *stroke)
{
    const BalTool *tool = stroke->tool;
    if (tool->drag)
        tool->drag(stroke);
    if (!tool->paint)
        return;
    g_autoptr(BalProject) draft = bal_value_copy(tool->freehand ? stroke->after : stroke->before);
    stroke->draft = draft;
    tool->paint(stroke);
    stroke->draft = NULL;
    bal_stroke_apply(stroke, draft, _(tool->title));
}

void bal_stroke_hold_keys(BalStroke *stroke, gboolean shift, gboolean control)
{
    gboolean is_shaping = is_going_on(stroke) && stroke->tool->paint && !stroke->tool->freehand;
    if ((stroke->tool && !is_shaping) || (shift == stroke->shift && control == stroke->control))
        return;
    stroke->shift = shift;
    stroke->control = control;
    if (is_shaping)
        drag(stroke);
}

void bal_stroke_press(BalStroke *stroke, const BalTool *tool, BalPoint cell)
{
    stroke->cell = cell;
    stroke->room = current_room(stroke);
    stroke->gesture = bal_gesture_new();
    bal_value_set(&stroke->before, bal_editor_get_project(stroke->editor));
    bal_value_set(&stroke->after, stroke->before);
    bal_value_set(&stroke->selection_before, bal_editor_get_selection(stroke->editor));
    aim(stroke, tool);
    if (tool->press)
        tool->press(stroke);
    drag(stroke);
}

void bal_stroke_move(BalStroke *stroke, BalPoint cell)
{
    if (bal_point_equal(cell, stroke->cell))
        return;
    stroke->previous = stroke->cell;
    stroke->cell = cell;
    if (is_going_on(stroke))
        drag(stroke);
}

static int count_characters(const BalStroke *stroke)
{
    return bal_editor_get_project(stroke->editor)->area.tile_size / BAL_CHAR_SIZE;
}

void bal_stroke_move_finely(BalStroke *stroke, BalPoint character)
{
    BalPoint cell = bal_point_to_cell(character, count_characters(stroke));
    gboolean within_cell = bal_point_equal(cell, stroke->cell) && !bal_point_equal(character, stroke->character);
    stroke->character = character;
    bal_stroke_move(stroke, cell);
    if (within_cell && is_going_on(stroke) && stroke->tool->by_characters)
        drag(stroke);
}

void bal_stroke_move_to_pixel(BalStroke *stroke, BalPoint pixel)
{
    BalPoint cell = stroke->cell;
    stroke->previous_pixel = stroke->pixel;
    stroke->pixel = pixel;
    bal_stroke_move_finely(stroke, bal_point_to_cell(pixel, BAL_CHAR_SIZE));
    if (bal_point_equal(cell, stroke->cell) && !bal_point_equal(pixel, stroke->previous_pixel) && is_going_on(stroke) &&
        stroke->tool->by_pixels)
        drag(stroke);
}

void bal_stroke_release(BalStroke *stroke)
{
    if (!is_going_on(stroke))
        return;
    if (stroke->tool->paint) {
        stroke->last_end = stroke->cell;
        stroke->last_pixel = stroke->pixel;
        stroke->last_room = stroke->room;
        stroke->seed++;
    }
    if (stroke->tool->release)
        stroke->tool->release(stroke);
    end(stroke);
}

void bal_stroke_cancel(BalStroke *stroke)
{
    if (!is_going_on(stroke))
        return;
    bal_stroke_apply(stroke, stroke->before, "");
    bal_editor_set_selection(stroke->editor, stroke->selection_before);
    bal_stroke_clear(stroke);
}

/* The stroke in progress, or the one that a press would begin. It owns nothing. */
static BalStroke foresee(const BalStroke *stroke)
{
    BalStroke foreseen = *stroke;
    if (!stroke->tool)
        aim(&foreseen, bal_editor_get_tool(stroke->editor));
    return foreseen;
}

BalRect bal_stroke_get_cursor(const BalStroke *stroke)
{
    BalStroke foreseen = foresee(stroke);
    BalRect cursor =
        foreseen.tool->get_cursor ? foreseen.tool->get_cursor(&foreseen) : bal_rect_between(stroke->cell, stroke->cell);
    return foreseen.tool->by_characters ? cursor : bal_rect_scale(cursor, count_characters(stroke));
}

BalProject *bal_stroke_preview(const BalStroke *stroke)
{
    BalStroke foreseen = foresee(stroke);
    if (stroke->tool || !foreseen.tool->paint)
        return NULL;
    foreseen.draft = bal_editor_new_draft(stroke->editor);
    foreseen.tool->paint(&foreseen);
    return foreseen.draft;
}

void bal_stroke_put(const BalStroke *stroke, BalPoint cell, BalCell tile)
{
    const BalRegion *selection = bal_editor_get_selection(stroke->editor);
    if (!selection || bal_region_holds(selection, cell))
        bal_surroundings_set(&stroke->surroundings, stroke->draft, cell, tile);
}

/* Chance depends only on the stroke and the cell, so the ghost tells the truth and a growing shape keeps still. */
static guint32 throw_dice(const BalStroke *stroke, BalPoint cell)
{
    guint32 dice = stroke->seed;
    const guint32 parts[] = {cell.x, cell.y, 0};
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++) {
        dice = (dice + parts[i] + 1) * 0x9e3779b1U;
        dice ^= dice >> 15;
        dice *= 0x9e3779b1U;
    }
    return dice >> 8;
}

static int wrap(int number, int period)
{
    return number - bal_floor_divide(number, period) * period;
}

BalCell bal_stroke_get_pattern(const BalStroke *stroke, BalPoint cell, BalPoint origin)
{
    const BalLayout *stamp = bal_editor_get_stamp(stroke->editor);
    if (!bal_editor_is_random(stroke->editor))
        return bal_layout_get(stamp, wrap(cell.x - origin.x, stamp->width), wrap(cell.y - origin.y, stamp->height));

    /* Empty cells are drawn by lot too, so a sparse stamp scatters thinly. */
    return stamp->cells[throw_dice(stroke, cell) % (guint32)(stamp->width * stamp->height)];
}

void bal_stroke_put_pattern(const BalStroke *stroke, BalPoint cell, BalPoint origin)
{
    BalCell tile = bal_stroke_get_pattern(stroke, cell, origin);
    if (tile != BAL_CELL_EMPTY)
        bal_stroke_put(stroke, cell, tile);
}

void bal_stroke_trace(const BalStroke *stroke, void (*dab)(const BalStroke *stroke, BalPoint cell))
{
    BalPoint from = stroke->tool->freehand ? stroke->previous : stroke->start;
    for (int step = 0; step <= bal_line_steps(from, stroke->cell); step++)
        dab(stroke, bal_line_cell(from, stroke->cell, step));
}
