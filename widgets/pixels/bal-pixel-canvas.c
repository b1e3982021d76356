#include "bal-pixel-canvas.h"

#include "bal-picture-edits.h"

#include <string.h>

enum { SMALLEST_GRID_ZOOM = 6, CURSOR_COLOUR = 0xffffff, SELECTION_COLOUR = 0x62a0ea };
enum { EARLIER_COLOUR = 0xf66151, LATER_COLOUR = 0x62a0ea };

struct _BalPixelCanvas {
    BalCanvas parent_instance;

    BalPixelScene scene;
    cairo_surface_t *surface;
};

G_DEFINE_FINAL_TYPE(BalPixelCanvas, bal_pixel_canvas, BAL_TYPE_CANVAS)

void bal_pixel_guides_set(BalPixelGuides *guides, const BalPixelGuides *from)
{
    bal_value_set(&guides->earlier, from ? from->earlier : NULL);
    bal_value_set(&guides->later, from ? from->later : NULL);
    bal_value_set(&guides->masked, from ? from->masked : NULL);
    guides->is_figure = from && from->is_figure;
    guides->has_no_colours = from && (from->has_no_colours || from->masked);
}

gboolean bal_pixel_guides_clear_paper(const BalPixelGuides *guides, const BalPicture *picture)
{
    return guides->is_figure && bal_video_for(picture->machine)->put_sprite;
}

/* Whether all that differs is in the picture's bytes and the cursor. */
static gboolean differ_in_cells_only(const BalPixelScene *a, const BalPixelScene *b)
{
    return a->picture && a->picture->machine == b->picture->machine && a->picture->columns == b->picture->columns &&
           a->picture->rows == b->picture->rows && memcmp(&a->guides, &b->guides, sizeof a->guides) == 0 &&
           a->look == b->look && a->grid == b->grid && bal_rect_equal(a->selection, b->selection) &&
           bal_arrays_equal(a->outlines, b->outlines);
}

static gboolean differ_in_cell(const BalPicture *a, const BalPicture *b, BalPoint cell)
{
    int size = a->machine->bits_per_pixel;
    for (int y = cell.y * BAL_CHAR_SIZE; y < (cell.y + 1) * BAL_CHAR_SIZE; y++) {
        int at = y * bal_picture_line_bytes(a) + cell.x * size;
        if (memcmp(a->bytes + at, b->bytes + at, size) != 0)
            return TRUE;
    }
    int colours = bal_picture_colours_at(a, cell.x, cell.y);
    return memcmp(a->bytes + colours, b->bytes + colours, a->machine->colour_bytes_per_char) != 0;
}

/* The pixels of the smallest box of character cells that holds every difference. */
static BalRect find_change(const BalPicture *a, const BalPicture *b)
{
    BalPoint first = {a->columns, a->rows};
    BalPoint last = {-1, -1};
    for (BalPoint cell = {0, 0}; cell.y < a->rows && a != b; cell.y++)
        for (cell.x = 0; cell.x < a->columns; cell.x++)
            if (differ_in_cell(a, b, cell)) {
                first = (BalPoint){MIN(first.x, cell.x), MIN(first.y, cell.y)};
                last = (BalPoint){MAX(last.x, cell.x), cell.y};
            }
    return last.x < 0 ? (BalRect){0} : bal_rect_scale(bal_rect_between(first, last), BAL_CHAR_SIZE);
}

static void redraw_pixels(BalCanvas *canvas, BalRect part, int margin)
{
    if (part.width > 0)
        bal_canvas_redraw_part(canvas, bal_rect_grow(bal_rect_scale(part, (int)bal_canvas_get_zoom(canvas)), margin));
}

static void redraw_changes(BalCanvas *canvas, const BalPixelScene *old, const BalPixelScene *scene)
{
    if (!differ_in_cells_only(old, scene)) {
        bal_canvas_redraw(canvas);
        return;
    }
    redraw_pixels(canvas, find_change(old->picture, scene->picture), 0);
    if (!bal_rect_equal(old->cursor, scene->cursor)) {
        redraw_pixels(canvas, old->cursor, BAL_FRAME_REACH);
        redraw_pixels(canvas, scene->cursor, BAL_FRAME_REACH);
    }
}

void bal_pixel_canvas_show(BalPixelCanvas *self, const BalPixelScene *scene)
{
    const BalPicture *masked = scene->guides.masked;
    redraw_changes(BAL_CANVAS(self), &self->scene, scene);
    if (bal_value_set(&self->scene.picture, scene->picture) || scene->look != self->scene.look ||
        masked != self->scene.guides.masked) {
        g_clear_pointer(&self->surface, cairo_surface_destroy);
        self->surface = bal_surface_from_picture(masked ? masked : scene->picture, scene->look);
    }
    bal_pixel_guides_set(&self->scene.guides, &scene->guides);
    if (scene->outlines)
        g_array_ref(scene->outlines);
    g_clear_pointer(&self->scene.outlines, g_array_unref);
    self->scene = *scene;
    BalRect whole = bal_picture_get_rect(scene->picture);
    bal_canvas_set_content_size(BAL_CANVAS(self), whole.width, whole.height, 0);
}

/* Ink of the paper's colour would otherwise seem not to have been drawn. */
static void dot_hidden_ink(const BalPicture *picture, cairo_t *cr, int zoom)
{
    BalRect whole = bal_picture_get_rect(picture);
    int margin = zoom / 3;
    BalRect clip = bal_cairo_get_clip(cr);
    for (int y = MAX(clip.y / zoom, 0); y < whole.height && y * zoom < clip.y + clip.height; y++)
        for (int left = 0; left < whole.width; left += BAL_CHAR_SIZE) {
            BalPen pen = bal_pen_from_picture(picture, (BalPoint){left, y});
            for (int x = left; x < left + BAL_CHAR_SIZE && pen.values[BAL_FIELD_INK] == pen.values[BAL_FIELD_PAPER];
                 x++)
                if (bal_picture_get_pixel(picture, x, y))
                    cairo_rectangle(cr, x * zoom + margin, y * zoom + margin, zoom - 2 * margin, zoom - 2 * margin);
        }
    bal_cairo_set_rgb(cr, 0x808080, 1);
    cairo_fill(cr);
}

/* Traces the pixels that `picture` leaves blank, and in which `other` has ink or has none. */
static void trace_blanks(cairo_t *cr, const BalPicture *picture, const BalPicture *other, gboolean inked, int zoom)
{
    BalRect whole = bal_picture_get_rect(picture);
    for (int y = 0; y < whole.height; y++)
        for (int x = 0; x < whole.width; x++)
            if (!bal_picture_get_pixel(picture, x, y) && (bal_picture_get_pixel(other, x, y) != 0) == inked)
                cairo_rectangle(cr, x * zoom, y * zoom, zoom, zoom);
}

static void paint_skin(cairo_t *cr, const BalPicture *picture, const BalPicture *skin, guint32 rgb, int zoom)
{
    if (!skin)
        return;
    trace_blanks(cr, picture, skin, TRUE, zoom);
    bal_cairo_set_rgb(cr, rgb, 0.35);
    cairo_fill(cr);
}

/* Ink that the mask does not cover is still drawn, so it shows through. */
static void paint_chequer(cairo_t *cr, const BalPicture *cover, const BalPicture *masked, int zoom)
{
    guint32 squares[] = {0x787880, 0x98989f, 0x98989f, 0x787880};
    g_autoptr(cairo_surface_t) chequer =
        cairo_image_surface_create_for_data((guchar *)squares, CAIRO_FORMAT_RGB24, 2, 2, 2 * sizeof *squares);
    for (int inked = FALSE; inked <= TRUE; inked++) {
        cairo_save(cr);
        trace_blanks(cr, cover, masked, inked, zoom);
        cairo_clip(cr);
        cairo_scale(cr, MAX(zoom / 2.0, 2), MAX(zoom / 2.0, 2));
        cairo_set_source_surface(cr, chequer, 0, 0);
        cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_REPEAT);
        cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
        cairo_paint_with_alpha(cr, inked ? 0.55 : 1);
        cairo_restore(cr);
    }
}

static void rule_lines(cairo_t *cr, BalRect box, int step, int thickness, guint32 rgb, double alpha)
{
    int before = thickness / 2;
    BalRect seen = bal_rect_intersect(box, bal_rect_grow(bal_cairo_get_clip(cr), thickness));
    for (int x = MAX(seen.x / step, 1) * step; x < seen.x + seen.width; x += step)
        cairo_rectangle(cr, x - before, 0, thickness, box.height);
    for (int y = MAX(seen.y / step, 1) * step; y < seen.y + seen.height; y += step)
        cairo_rectangle(cr, 0, y - before, box.width, thickness);
    bal_cairo_set_rgb(cr, rgb, alpha);
    cairo_fill(cr);
}

static void bal_pixel_canvas_draw(BalCanvas *canvas, cairo_t *cr, double scale)
{
    BalPixelCanvas *self = BAL_PIXEL_CANVAS(canvas);
    const BalPixelScene *scene = &self->scene;
    int zoom = (int)scale;
    if (!scene->picture)
        return;

    BalRect box = bal_rect_scale(bal_picture_get_rect(scene->picture), zoom);
    gboolean is_large = zoom >= SMALLEST_GRID_ZOOM;
    bal_cairo_set_rgb(cr, 0x808080, 0.7);
    cairo_rectangle(cr, -1, -1, box.width + 2, box.height + 2);
    cairo_fill(cr);
    bal_cairo_paint_surface(cr, self->surface, 0, 0, zoom, 1);
    gboolean is_clear = bal_pixel_guides_clear_paper(&scene->guides, scene->picture);
    if (is_clear)
        paint_chequer(cr, scene->picture, scene->picture, zoom);
    paint_skin(cr, scene->picture, scene->guides.earlier, EARLIER_COLOUR, zoom);
    paint_skin(cr, scene->picture, scene->guides.later, LATER_COLOUR, zoom);
    if (scene->guides.masked)
        paint_chequer(cr, scene->picture, scene->guides.masked, zoom);
    else if (is_large && !is_clear && scene->look != BAL_LOOK_PIXELS_ONLY)
        dot_hidden_ink(scene->picture, cr, zoom);
    if (scene->grid && is_large)
        rule_lines(cr, box, zoom, 1, 0x505050, 0.55);
    if (scene->grid)
        rule_lines(cr, box, zoom * BAL_CHAR_SIZE, is_large ? 2 : 1, 0x909090, is_large ? 1 : 0.4);
    for (guint i = 0; scene->outlines && i < scene->outlines->len; i++) {
        const BalOutline *outline = &g_array_index(scene->outlines, BalOutline, i);
        BalRect edge = bal_rect_scale(outline->box, zoom);
        bal_cairo_set_rgb(cr, outline->rgb, 1);
        cairo_set_line_width(cr, 2);
        cairo_rectangle(cr, edge.x, edge.y, edge.width, edge.height);
        cairo_stroke(cr);
    }
    if (scene->selection.width)
        bal_cairo_frame(cr, bal_rect_scale(scene->selection, zoom), SELECTION_COLOUR);
    if (scene->cursor.width)
        bal_cairo_frame(cr, bal_rect_scale(scene->cursor, zoom), CURSOR_COLOUR);
}

static void bal_pixel_canvas_finalize(GObject *object)
{
    BalPixelCanvas *self = BAL_PIXEL_CANVAS(object);
    bal_value_unref(self->scene.picture);
    bal_pixel_guides_set(&self->scene.guides, NULL);
    g_clear_pointer(&self->scene.outlines, g_array_unref);
    g_clear_pointer(&self->surface, cairo_surface_destroy);
    G_OBJECT_CLASS(bal_pixel_canvas_parent_class)->finalize(object);
}

static void bal_pixel_canvas_class_init(BalPixelCanvasClass *klass)
{
    static const double zooms[] = {1, 2, 3, 4, 6, 8, 10, 12, 14, 16, 20, 24, 28, 32, 40, 48, 56, 0};
    G_OBJECT_CLASS(klass)->finalize = bal_pixel_canvas_finalize;
    BAL_CANVAS_CLASS(klass)->zooms = zooms;
    BAL_CANVAS_CLASS(klass)->draw = bal_pixel_canvas_draw;
}

static void bal_pixel_canvas_init(BalPixelCanvas *self)
{
    bal_canvas_set_key_step(BAL_CANVAS(self), 1, 1);
}
