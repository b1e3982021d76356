#include "bal-sketch.h"

#include "bal-convert.h"
#include "bal-world.h"

#include <glib/gi18n.h>

/* What an edit may change. */
static BalRect get_scope(const BalSketch *sketch)
{
    BalRect whole = bal_picture_get_rect(sketch->picture);
    return sketch->selection.width ? bal_rect_intersect(sketch->selection, whole) : whole;
}

static void settle(BalSketch *sketch)
{
    g_clear_pointer(&sketch->floating, g_free);
    bal_value_take(&sketch->beneath, NULL);
    sketch->selection = bal_rect_intersect(sketch->selection, bal_picture_get_rect(sketch->picture));
}

static BalPicture *edit(BalSketch *sketch)
{
    settle(sketch);
    return bal_value_edit(&sketch->picture);
}

static void clear_part(BalPicture *picture, BalRect part)
{
    BalPen keeping = bal_pen_new();
    bal_picture_paint(picture, part, 0, &keeping);
}

static void lift(BalSketch *sketch)
{
    if (sketch->floating)
        return;
    BalPicture *beneath = bal_value_copy(sketch->picture);
    clear_part(beneath, sketch->selection);
    sketch->beneath = beneath;
    sketch->floating = bal_clip_new(sketch->picture, sketch->selection);
}

static void float_at(BalSketch *sketch, BalPoint corner)
{
    BalPicture *picture = bal_value_copy(sketch->beneath);
    sketch->recoloured = bal_picture_paste_look(picture, sketch->floating, corner, sketch->is_figure);
    bal_value_take(&sketch->picture, picture);
    sketch->selection = (BalRect){corner.x, corner.y, sketch->floating->width, sketch->floating->height};
}

static void move_selection(BalSketch *sketch, BalPoint by)
{
    lift(sketch);
    float_at(sketch, (BalPoint){sketch->selection.x + by.x, sketch->selection.y + by.y});
}

static void trace(BalSketch *sketch, BalPoint from, BalPoint to, gboolean colours_only)
{
    BalPicture *picture = edit(sketch);
    for (int step = 0; step <= bal_line_steps(from, to); step++) {
        BalPoint at = bal_line_cell(from, to, step);
        BalRect dot = bal_rect_intersect((BalRect){at.x, at.y, 1, 1}, get_scope(sketch));
        if (colours_only)
            bal_picture_colour(picture, dot, &sketch->pen);
        else if (sketch->is_figure)
            bal_picture_paint(picture, dot, !sketch->erases, &sketch->pen);
        else
            bal_picture_paint_look(picture, dot, !sketch->erases, &sketch->pen);
    }
}

static void drag_pencil(BalSketch *sketch, BalPoint to)
{
    trace(sketch, sketch->last, to, FALSE);
}

static void drag_eraser(BalSketch *sketch, BalPoint to)
{
    sketch->erases = TRUE;
    drag_pencil(sketch, to);
}

static void drag_line(BalSketch *sketch, BalPoint to)
{
    trace(sketch, sketch->start, to, FALSE);
}

static void drag_rectangle(BalSketch *sketch, BalPoint to)
{
    const BalPoint corners[] = {sketch->start, {to.x, sketch->start.y}, to, {sketch->start.x, to.y}};
    for (gsize i = 0; i < G_N_ELEMENTS(corners); i++)
        trace(sketch, corners[i], corners[(i + 1) % G_N_ELEMENTS(corners)], FALSE);
}

static void drag_fill(BalSketch *sketch, BalPoint to)
{
    BalPicture *picture = edit(sketch);
    if (sketch->is_figure)
        bal_picture_flood(picture, to, get_scope(sketch), !sketch->erases, &sketch->pen);
    else
        bal_picture_flood_look(picture, to, get_scope(sketch), !sketch->erases, &sketch->pen);
}

static void drag_colour(BalSketch *sketch, BalPoint to)
{
    trace(sketch, sketch->last, to, TRUE);
}

static void drag_select(BalSketch *sketch, BalPoint to)
{
    if (sketch->carries)
        move_selection(sketch, (BalPoint){to.x - sketch->last.x, to.y - sketch->last.y});
    else
        bal_sketch_select(sketch,
                          bal_point_equal(sketch->start, to) ? (BalRect){0} : bal_rect_between(sketch->start, to));
}

const BalSketchTool bal_sketch_tools[] = {
    {"pencil", N_("Pencil"), 'B', FALSE, drag_pencil},
    {"erase", N_("Eraser"), 'E', FALSE, drag_eraser},
    {"line", N_("Line"), 'L', TRUE, drag_line},
    {"rectangle", N_("Rectangle"), 'P', TRUE, drag_rectangle},
    {"fill", N_("Fill"), 'F', TRUE, drag_fill},
    {"colour", N_("Colour Cells"), 'C', FALSE, drag_colour},
    {"select", N_("Select and Move"), 'R', FALSE, drag_select},
    {0},
};

const BalSketchTool *bal_sketch_find_tool(const char *name)
{
    for (const BalSketchTool *tool = bal_sketch_tools; tool->name; tool++)
        if (g_str_equal(tool->name, name))
            return tool;
    return NULL;
}

BalSketch *bal_sketch_new(void)
{
    BalSketch *sketch = g_new0(BalSketch, 1);
    sketch->tool = bal_sketch_tools;
    sketch->pen = bal_pen_new();
    return sketch;
}

void bal_sketch_free(BalSketch *sketch)
{
    bal_value_unref(sketch->picture);
    bal_value_unref(sketch->beneath);
    bal_value_unref(sketch->before_drag);
    g_free(sketch->floating);
    g_free(sketch);
}

void bal_sketch_show(BalSketch *sketch, const BalPicture *picture)
{
    if (bal_value_equal(sketch->picture, picture))
        return;
    if (sketch->picture && bal_video_for(sketch->picture->machine) != bal_video_for(picture->machine))
        sketch->pen = bal_pen_new();
    bal_value_set(&sketch->picture, picture);
    bal_sketch_release(sketch);
    bal_sketch_select(sketch, sketch->floating ? (BalRect){0} : sketch->selection);
}

void bal_sketch_press(BalSketch *sketch, BalPoint at, gboolean erases, gboolean joins)
{
    bal_value_set(&sketch->before_drag, sketch->picture);
    sketch->erases = erases;
    sketch->carries = !joins && bal_rect_contains(sketch->selection, at);
    sketch->start = sketch->last = joins ? sketch->last : at;
    bal_sketch_drag(sketch, at);
}

void bal_sketch_drag(BalSketch *sketch, BalPoint to)
{
    if (!sketch->before_drag)
        return;
    if (sketch->tool->starts_afresh)
        bal_value_set(&sketch->picture, sketch->before_drag);
    sketch->tool->drag(sketch, to);
    sketch->last = to;
}

void bal_sketch_release(BalSketch *sketch)
{
    bal_value_take(&sketch->before_drag, NULL);
}

void bal_sketch_select(BalSketch *sketch, BalRect part)
{
    sketch->selection = part;
    settle(sketch);
}

void bal_sketch_clear(BalSketch *sketch)
{
    if (sketch->floating) {
        bal_value_set(&sketch->picture, sketch->beneath);
        bal_sketch_select(sketch, (BalRect){0});
    } else {
        clear_part(edit(sketch), get_scope(sketch));
    }
}

void bal_sketch_colour(BalSketch *sketch)
{
    BalRect scope = get_scope(sketch);
    bal_picture_colour(edit(sketch), scope, &sketch->pen);
}

void bal_sketch_invert(BalSketch *sketch)
{
    BalRect scope = get_scope(sketch);
    bal_picture_invert(edit(sketch), scope, &sketch->pen);
}

void bal_sketch_swap_ink_and_paper(BalSketch *sketch)
{
    BalRect scope = get_scope(sketch);
    bal_picture_swap_ink_and_paper(edit(sketch), scope);
}

gboolean bal_sketch_transform(BalSketch *sketch, BalTransform transform)
{
    BalRect old = sketch->selection;
    if (old.width && transform <= BAL_SHIFT_DOWN) {
        move_selection(sketch, bal_point_step((BalPoint){0, 0}, (BalDirection)transform));
        return TRUE;
    }

    g_autoptr(BalClip) clip = bal_sketch_copy(sketch);
    g_autoptr(BalClip) result = bal_clip_transform(clip, transform);
    if (old.width) {
        lift(sketch);
        g_free(sketch->floating);
        sketch->floating = bal_clip_copy(result);
        float_at(sketch,
                 (BalPoint){old.x + (old.width - result->width) / 2, old.y + (old.height - result->height) / 2});
    } else if (result->width == clip->width) {
        sketch->recoloured = bal_picture_paste_look(edit(sketch), result, (BalPoint){0, 0}, sketch->is_figure);
    } else {
        return FALSE;
    }
    return TRUE;
}

BalClip *bal_sketch_copy(const BalSketch *sketch)
{
    return sketch->floating ? bal_clip_copy(sketch->floating) : bal_clip_new(sketch->picture, get_scope(sketch));
}

void bal_sketch_paste(BalSketch *sketch, const BalClip *clip)
{
    settle(sketch);
    sketch->beneath = bal_value_ref(sketch->picture);
    sketch->floating = bal_clip_convert(clip, sketch->picture->machine, sketch->is_figure);
    float_at(sketch, (BalPoint){sketch->selection.x, sketch->selection.y});
}
