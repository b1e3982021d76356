#include "bal-clash-sample.h"

#include "bal-clash-marks.h"

enum { LEAST_MARGIN = 4 }; /* in the machine's pixels */

struct _BalClashSample {
    GtkWidget parent_instance;

    BalScreen *screen;
    BalRect box;
    GArray *clashes;
};

G_DEFINE_FINAL_TYPE(BalClashSample, bal_clash_sample, GTK_TYPE_WIDGET)

static void forget(BalClashSample *self)
{
    g_clear_pointer(&self->screen, g_free);
    g_clear_pointer(&self->clashes, g_array_unref);
}

void bal_clash_sample_show(BalClashSample *self, const BalScreen *screen, BalRect box, GArray *clashes)
{
    forget(self);
    self->screen = bal_screen_copy(screen);
    self->box = box;
    self->clashes = clashes ? g_array_ref(clashes) : NULL;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void bal_clash_sample_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    BalClashSample *self = BAL_CLASH_SAMPLE(widget);
    if (!self->screen)
        return;
    BalRect box = self->box;
    BalPoint room = {gtk_widget_get_width(widget), gtk_widget_get_height(widget)};
    int zoom = MAX(MIN(room.x / (box.width + 2 * LEAST_MARGIN), room.y / (box.height + 2 * LEAST_MARGIN)), 1);
    BalPoint corner = {box.x * zoom - (room.x - box.width * zoom) / 2, box.y * zoom - (room.y - box.height * zoom) / 2};
    int side = BAL_CHAR_SIZE * zoom;
    BalRect cells = bal_rect_between(bal_point_to_cell(corner, side),
                                     bal_point_to_cell((BalPoint){corner.x + room.x, corner.y + room.y}, side));
    cells = bal_rect_intersect(cells, bal_screen_get_rect(self->screen));

    g_autoptr(cairo_t) cr = bal_snapshot_cairo(widget, snapshot);
    g_autoptr(cairo_surface_t) surface = bal_surface_from_screen(self->screen, cells, BAL_LOOK_NORMAL);
    bal_cairo_set_rgb(cr, 0x303034, 1);
    cairo_paint(cr);
    cairo_translate(cr, -corner.x, -corner.y);
    bal_cairo_paint_surface(cr, surface, cells.x * side, cells.y * side, zoom, 1);
    if (self->clashes)
        bal_overlay_clashes(cr, self->clashes, (BalPoint){0, 0}, zoom);
}

static void bal_clash_sample_finalize(GObject *object)
{
    forget(BAL_CLASH_SAMPLE(object));
    G_OBJECT_CLASS(bal_clash_sample_parent_class)->finalize(object);
}

static void bal_clash_sample_class_init(BalClashSampleClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = bal_clash_sample_finalize;
    GTK_WIDGET_CLASS(klass)->snapshot = bal_clash_sample_snapshot;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void bal_clash_sample_init(BalClashSample *self)
{
}
