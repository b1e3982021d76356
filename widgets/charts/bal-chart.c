#include "bal-chart.h"

#include "bal-cairo.h"

#include <math.h>

enum { LEFT = 52, RIGHT = 16, TOP = 8, BOTTOM = 24, BUTTON_SIDE = 22, RING_RADIUS = 10, MOST_TICKS = 8 };

/* Logarithms. */
typedef struct {
    double least, most;
} Span;

struct _BalChart {
    GtkWidget parent_instance;

    GArray *points; /* without their descriptions */
    GPtrArray *buttons;
    BalChartPoint present; /* none where it has no bytes */
    Span frames, bytes;
};

static guint picked_signal;

G_DEFINE_FINAL_TYPE(BalChart, bal_chart, GTK_TYPE_WIDGET)

static double find_x(BalChart *self, double frames)
{
    double share = (log(frames) - self->frames.least) / (self->frames.most - self->frames.least);
    return round(LEFT + share * (gtk_widget_get_width(GTK_WIDGET(self)) - LEFT - RIGHT));
}

static double find_y(BalChart *self, double bytes)
{
    double share = (self->bytes.most - log(bytes)) / (self->bytes.most - self->bytes.least);
    return round(TOP + share * (gtk_widget_get_height(GTK_WIDGET(self)) - TOP - BOTTOM));
}

static void widen(BalChart *self, const BalChartPoint *point)
{
    self->frames =
        (Span){MIN(self->frames.least, log(point->frames) - 0.3), MAX(self->frames.most, log(point->frames) + 0.3)};
    self->bytes =
        (Span){MIN(self->bytes.least, log(point->bytes) - 0.14), MAX(self->bytes.most, log(point->bytes) + 0.14)};
}

static void on_clicked(GtkButton *button, BalChart *self)
{
    guint index = 0;
    if (g_ptr_array_find(self->buttons, button, &index))
        g_signal_emit(self, picked_signal, 0, (int)index);
}

void bal_chart_show(BalChart *self, const BalChartPoint *points, int count, const BalChartPoint *present)
{
    g_array_set_size(self->points, 0);
    g_array_append_vals(self->points, points, count);
    self->present = present ? *present : (BalChartPoint){0};
    self->frames = self->bytes = (Span){G_MAXDOUBLE, -G_MAXDOUBLE};
    if (present)
        widen(self, present);

    if ((int)self->buttons->len > count)
        g_ptr_array_set_size(self->buttons, count);
    for (int i = 0; i < count; i++) {
        if (i == (int)self->buttons->len) {
            g_ptr_array_add(self->buttons, gtk_button_new());
            gtk_widget_set_parent(self->buttons->pdata[i], GTK_WIDGET(self));
            g_signal_connect(self->buttons->pdata[i], "clicked", G_CALLBACK(on_clicked), self);
        }
        GtkWidget *button = self->buttons->pdata[i];
        gtk_widget_set_css_classes(button, (const char *[]){"flat", points[i].is_aside ? "aside" : NULL, NULL});
        gtk_widget_set_tooltip_text(button, points[i].description);
        gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, points[i].description,
                                       -1);
        widen(self, &points[i]);
    }
    gtk_widget_queue_resize(GTK_WIDGET(self));
}

static void bal_chart_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    BalChart *self = BAL_CHART(widget);
    for (guint i = 0; i < self->buttons->len; i++) {
        const BalChartPoint *point = &g_array_index(self->points, BalChartPoint, i);
        int half = BUTTON_SIDE / 2;
        gtk_widget_measure(self->buttons->pdata[i], GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
        const GtkAllocation box = {(int)find_x(self, point->frames) - half, (int)find_y(self, point->bytes) - half,
                                   BUTTON_SIDE, BUTTON_SIDE};
        gtk_widget_size_allocate(self->buttons->pdata[i], &box, -1);
    }
}

static void set_ink(BalChart *self, cairo_t *cr, double alpha)
{
    GdkRGBA ink = bal_widget_get_ink(GTK_WIDGET(self));
    cairo_set_source_rgba(cr, ink.red, ink.green, ink.blue, ink.alpha * alpha);
}

/* `align` is the share of the text that lies left of `x`. */
static void draw_figure(BalChart *self, cairo_t *cr, double figure, double x, double y, double align)
{
    g_autofree char *text = g_strdup_printf("%.7g", figure);
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), text);
    int width = 0;
    int height = 0;
    pango_layout_get_pixel_size(layout, &width, &height);
    cairo_move_to(cr, round(x - align * width), round(y - height / 2.0));
    pango_cairo_show_layout(cr, layout);
}

/* The finest round figures of which few enough lie in the span. Returns how many. */
static int list_ticks(Span span, double ticks[MOST_TICKS])
{
    static const double series[][11] = {
        {1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8}, {1, 1.5, 2, 3, 5, 7}, {1, 2, 5}, {1, 3}, {1}};
    for (gsize i = 0; i < G_N_ELEMENTS(series); i++) {
        int count = 0;
        for (int power = -4; power < 8; power++)
            for (const double *step = series[i]; *step > 0; step++) {
                double tick = *step * pow(10, power);
                if (log(tick) >= span.least && log(tick) <= span.most && count++ < MOST_TICKS)
                    ticks[count - 1] = tick;
            }
        if (count <= MOST_TICKS)
            return count;
    }
    return 0;
}

static void draw_axes(BalChart *self, cairo_t *cr)
{
    int right = gtk_widget_get_width(GTK_WIDGET(self)) - RIGHT;
    int bottom = gtk_widget_get_height(GTK_WIDGET(self)) - BOTTOM;
    double ticks[MOST_TICKS];
    for (int i = list_ticks(self->frames, ticks) - 1; i >= 0; i--) {
        set_ink(self, cr, 0.1);
        cairo_rectangle(cr, find_x(self, ticks[i]), TOP, 1, bottom - TOP);
        cairo_fill(cr);
        set_ink(self, cr, 0.65);
        draw_figure(self, cr, ticks[i], find_x(self, ticks[i]), bottom + BOTTOM / 2.0, 0.5);
    }
    for (int i = list_ticks(self->bytes, ticks) - 1; i >= 0; i--) {
        set_ink(self, cr, 0.1);
        cairo_rectangle(cr, LEFT, find_y(self, ticks[i]), right - LEFT, 1);
        cairo_fill(cr);
        set_ink(self, cr, 0.65);
        draw_figure(self, cr, ticks[i], LEFT - 6, find_y(self, ticks[i]), 1);
    }
}

static void draw_line(BalChart *self, cairo_t *cr, gboolean aside)
{
    static const double dash = 4;
    cairo_new_path(cr);
    for (guint i = 0; i < self->points->len; i++) {
        const BalChartPoint *point = &g_array_index(self->points, BalChartPoint, i);
        if (point->is_aside == aside)
            cairo_line_to(cr, find_x(self, point->frames), find_y(self, point->bytes));
    }
    set_ink(self, cr, 0.4);
    cairo_set_dash(cr, &dash, aside, 0);
    cairo_stroke(cr);
}

static void bal_chart_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    BalChart *self = BAL_CHART(widget);
    if (self->points->len == 0 && self->present.bytes == 0)
        return;
    cairo_t *cr = bal_snapshot_cairo(widget, snapshot);
    draw_axes(self, cr);
    draw_line(self, cr, TRUE);
    draw_line(self, cr, FALSE);
    if (self->present.bytes > 0) {
        bal_cairo_set_rgb(cr, BAL_CHOSEN_RGB, 1);
        cairo_set_line_width(cr, 3);
        cairo_arc(cr, find_x(self, self->present.frames), find_y(self, self->present.bytes), RING_RADIUS, 0, 2 * G_PI);
        cairo_stroke(cr);
    }
    cairo_destroy(cr);
    GTK_WIDGET_CLASS(bal_chart_parent_class)->snapshot(widget, snapshot);
}

static void bal_chart_dispose(GObject *object)
{
    g_clear_pointer(&BAL_CHART(object)->buttons, g_ptr_array_unref);
    g_clear_pointer(&BAL_CHART(object)->points, g_array_unref);
    G_OBJECT_CLASS(bal_chart_parent_class)->dispose(object);
}

static void bal_chart_class_init(BalChartClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = bal_chart_dispose;
    widget_class->size_allocate = bal_chart_size_allocate;
    widget_class->snapshot = bal_chart_snapshot;
    gtk_widget_class_set_css_name(widget_class, "chart");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
    picked_signal =
        g_signal_new("picked", BAL_TYPE_CHART, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void bal_chart_init(BalChart *self)
{
    self->points = g_array_new(FALSE, FALSE, sizeof(BalChartPoint));
    self->buttons = g_ptr_array_new_with_free_func((GDestroyNotify)gtk_widget_unparent);
}
