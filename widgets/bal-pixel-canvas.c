#include "bal-pixel-canvas.h"

#include "bal-picture-edits.h"

enum { SMALLEST_GRID_ZOOM = 6, CURSOR_COLOUR = 0xffffff, SELECTION_COLOUR = 0x62a0ea };

struct _BalPixelCanvas {
    BalCanvas parent_instance;

    BalPixelScene scene;
    cairo_surface_t *surface;
};

G_DEFINE_FINAL_TYPE(BalPixelCanvas, bal_pixel_canvas, BAL_TYPE_CANVAS)

void bal_pixel_canvas_show(BalPixelCanvas *self, const BalPixelScene *scene)
{
    if (bal_value_set(&self->scene.picture, scene->picture) || scene->look != self->scene.look) {
        g_clear_pointer(&self->surface, cairo_surface_destroy);
        self->surface = bal_surface_from_picture(scene->picture, scene->look);
    }
    self->scene = *scene;
    BalRect whole = bal_picture_get_rect(scene->picture);
    bal_canvas_set_content_size(BAL_CANVAS(self), whole.width, whole.height, 0);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* Ink of the paper's colour would otherwise seem not to have been drawn. */
static void dot_hidden_ink(const BalPicture *picture, cairo_t *cr, int zoom)
{
    BalRect whole = bal_picture_get_rect(picture);
    int margin = zoom / 3;
    for (int y = 0; y < whole.height; y++)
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

static void rule_lines(cairo_t *cr, BalRect box, int step, int thickness, guint32 rgb, double alpha)
{
    int before = thickness / 2;
    for (int x = step; x < box.width; x += step)
        cairo_rectangle(cr, x - before, 0, thickness, box.height);
    for (int y = step; y < box.height; y += step)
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
    if (is_large && scene->look != BAL_LOOK_PIXELS_ONLY)
        dot_hidden_ink(scene->picture, cr, zoom);
    if (scene->grid && is_large)
        rule_lines(cr, box, zoom, 1, 0x505050, 0.55);
    if (scene->grid)
        rule_lines(cr, box, zoom * BAL_CHAR_SIZE, is_large ? 2 : 1, 0x909090, is_large ? 1 : 0.4);
    if (scene->selection.width)
        bal_cairo_frame(cr, bal_rect_scale(scene->selection, zoom), SELECTION_COLOUR);
    if (scene->cursor.width)
        bal_cairo_frame(cr, bal_rect_scale(scene->cursor, zoom), CURSOR_COLOUR);
}

static void bal_pixel_canvas_finalize(GObject *object)
{
    BalPixelCanvas *self = BAL_PIXEL_CANVAS(object);
    bal_value_unref(self->scene.picture);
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
