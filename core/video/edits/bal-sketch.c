#include "bal-sketch.h"

#include "bal-convert.h"
#include "bal-world.h"

#include <glib/gi18n.h>
#include <string.h>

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

static BalPaints get_paints(const BalSketch *sketch)
{
    return bal_machine_has_direct_colour(sketch->picture->machine) ? BAL_PAINTS_BOTH : sketch->options.paints;
}

static gboolean goes_by_look(const BalSketch *sketch)
{
    return !sketch->is_figure && get_paints(sketch) != BAL_PAINTS_PIXELS &&
           bal_pen_goes_by_look(&sketch->pen, sketch->picture->machine, !sketch->erases);
}

static BalPatch *new_patch(const BalSketch *sketch)
{
    return bal_patch_new(sketch->picture, get_scope(sketch));
}

static BalPatch *new_line(const BalSketch *sketch, BalPoint from, BalPoint to)
{
    BalPatch *patch = new_patch(sketch);
    bal_patch_add_line(patch, from, to, sketch->options.size);
    return patch;
}

static BalPatch *new_flood(const BalSketch *sketch, BalPoint from)
{
    BalPatch *patch = new_patch(sketch);
    bal_patch_add_flood(patch, sketch->picture, from, goes_by_look(sketch));
    return patch;
}

/* These two free the patch. */
static void paint(BalSketch *sketch, BalPatch *patch)
{
    BalPen pen = get_paints(sketch) == BAL_PAINTS_PIXELS ? bal_pen_new() : sketch->pen;
    if (get_paints(sketch) == BAL_PAINTS_COLOURS)
        bal_patch_colour(patch, edit(sketch), &pen);
    else
        bal_patch_paint(patch, edit(sketch), !sketch->erases, &pen, goes_by_look(sketch));
    g_free(patch);
}

static void paint_pattern(BalSketch *sketch, BalPatch *patch)
{
    bal_patch_apply_pattern(patch, sketch->options.pattern);
    paint(sketch, patch);
}

static void drag_pencil(BalSketch *sketch, BalPoint to)
{
    paint_pattern(sketch, new_line(sketch, sketch->last, to));
}

static void drag_eraser(BalSketch *sketch, BalPoint to)
{
    sketch->erases = TRUE;
    paint(sketch, new_line(sketch, sketch->last, to));
}

static void drag_line(BalSketch *sketch, BalPoint to)
{
    paint_pattern(sketch, new_line(sketch, sketch->start, to));
}

static void drag_shape(BalSketch *sketch, BalPoint to, void (*add)(BalPatch *patch, BalRect box, int thickness))
{
    BalPatch *patch = new_patch(sketch);
    BalRect box = bal_rect_between(sketch->start, to);
    add(patch, box, sketch->options.fills_shapes ? box.width : sketch->options.size);
    paint_pattern(sketch, patch);
}

static void drag_rectangle(BalSketch *sketch, BalPoint to)
{
    drag_shape(sketch, to, bal_patch_add_rectangle);
}

static void drag_ellipse(BalSketch *sketch, BalPoint to)
{
    drag_shape(sketch, to, bal_patch_add_ellipse);
}

static void drag_fill(BalSketch *sketch, BalPoint to)
{
    paint_pattern(sketch, new_flood(sketch, to));
}

static void drag_fade(BalSketch *sketch, BalPoint to)
{
    if (!sketch->flooded)
        sketch->flooded = new_flood(sketch, sketch->start);
    BalPatch *patch = bal_patch_copy(sketch->flooded);
    bal_patch_apply_fade(patch, sketch->start, to);
    paint(sketch, patch);
}

static BalPoint snap(const BalSketch *sketch, BalPoint at)
{
    BalPoint cell = bal_point_to_cell(at, BAL_CHAR_SIZE);
    return sketch->options.snaps ? (BalPoint){cell.x * BAL_CHAR_SIZE, cell.y * BAL_CHAR_SIZE} : at;
}

static void drag_text(BalSketch *sketch, BalPoint to)
{
    const BalSketchOptions *options = &sketch->options;
    BalPatch *patch = new_patch(sketch);
    bal_patch_add_words(patch, options->font, options->words, snap(sketch, to), options->size);
    paint_pattern(sketch, patch);
}

/* A drag repeats the stamp, in whole copies. */
static void drag_stamp(BalSketch *sketch, BalPoint to)
{
    BalImprint stamp = sketch->options.stamp;
    if (!stamp.picture)
        return;
    BalRect one = bal_picture_get_rect(stamp.picture);
    BalPoint corner = snap(sketch, sketch->start);
    BalRect copies = bal_rect_between((BalPoint){0, 0}, (BalPoint){bal_floor_divide(to.x - corner.x, one.width),
                                                                   bal_floor_divide(to.y - corner.y, one.height)});
    BalRect part = {corner.x + copies.x * one.width, corner.y + copies.y * one.height, copies.width * one.width,
                    copies.height * one.height};
    stamp.with_colours &= get_paints(sketch) != BAL_PAINTS_PIXELS;
    BalPicture *picture = edit(sketch);
    bal_picture_stamp(picture, &stamp, corner, bal_rect_intersect(part, get_scope(sketch)));
    if (get_paints(sketch) == BAL_PAINTS_COLOURS)
        memcpy(picture->bytes, sketch->before_drag->bytes, bal_picture_pixel_bytes(picture));
}

static void drag_colour(BalSketch *sketch, BalPoint to)
{
    g_autoptr(BalPatch) patch = new_line(sketch, sketch->last, to);
    bal_patch_colour(patch, edit(sketch), &sketch->pen);
}

static void drag_select(BalSketch *sketch, BalPoint to)
{
    if (sketch->carries)
        move_selection(sketch, (BalPoint){to.x - sketch->last.x, to.y - sketch->last.y});
    else
        bal_sketch_select(sketch,
                          bal_point_equal(sketch->start, to) ? (BalRect){0} : bal_rect_between(sketch->start, to));
}

static void drag_pick(BalSketch *sketch, BalPoint at)
{
    bal_pen_pick(&sketch->pen, sketch->picture, at);
}

const BalSketchTool bal_sketch_tools[] = {
    {"pencil", N_("Pencil"), 'B', .drag = drag_pencil},
    {"erase", N_("Eraser"), 'E', .drag = drag_eraser},
    {"pick", N_("Eyedropper"), 'I', .drag = drag_pick},
    {"line", N_("Line"), 'L', .drag = drag_line, .starts_afresh = TRUE},
    {"rectangle", N_("Rectangle"), 'P', .drag = drag_rectangle, .starts_afresh = TRUE},
    {"ellipse", N_("Ellipse"), 'O', .drag = drag_ellipse, .starts_afresh = TRUE, .is_for_screens = TRUE},
    {"fill", N_("Fill"), 'F', .drag = drag_fill, .starts_afresh = TRUE},
    {"fade", N_("Fading Fill"), 'G', .drag = drag_fade, .starts_afresh = TRUE, .is_for_screens = TRUE},
    {"text", N_("Text"), 'T', .drag = drag_text, .starts_afresh = TRUE, .is_for_screens = TRUE, .has_preview = TRUE},
    {"stamp", N_("Stamp"), 'S', .drag = drag_stamp, .starts_afresh = TRUE, .is_for_screens = TRUE, .has_preview = TRUE},
    {"colour", N_("Colour Cells"), 'C', .drag = drag_colour},
    {"select", N_("Select and Move"), 'R', .drag = drag_select},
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
    sketch->options = (BalSketchOptions){.size = 1, .pattern = bal_patterns, .snaps = TRUE, .words = g_strdup("")};
    bal_value_set(&sketch->options.font, bal_font_get_own());
    return sketch;
}

void bal_sketch_free(BalSketch *sketch)
{
    bal_value_unref(sketch->picture);
    bal_value_unref(sketch->beneath);
    bal_value_unref(sketch->before_drag);
    bal_value_unref(sketch->options.font);
    bal_imprint_clear(&sketch->options.stamp);
    g_free(sketch->options.words);
    g_free(sketch->flooded);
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
    g_clear_pointer(&sketch->flooded, g_free);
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

BalPicture *bal_sketch_preview(const BalSketch *sketch, BalPoint at)
{
    BalSketch trial = {.picture = bal_value_ref(sketch->picture),
                       .tool = sketch->tool,
                       .pen = sketch->pen,
                       .options = sketch->options,
                       .selection = sketch->selection};
    bal_sketch_press(&trial, at, FALSE, FALSE);
    bal_sketch_release(&trial);
    BalPicture *picture = bal_value_ref(trial.picture);
    bal_value_unref(trial.picture);
    g_free(trial.flooded);
    return picture;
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
