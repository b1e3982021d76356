#include "bal-canvas-private.h"

#include <math.h>

enum { PROP_HADJUSTMENT = 1, PROP_VADJUSTMENT, PROP_HSCROLL_POLICY, PROP_VSCROLL_POLICY };
enum { SCROLL_MARGIN = 24 };

/* Dark in either style, so that what is dimmed does not look bleached. */
#define BACKGROUND_RGB 0x303034

static guint zoomed_signal;

G_DEFINE_ABSTRACT_TYPE_WITH_CODE(BalCanvas, bal_canvas, GTK_TYPE_WIDGET,
                                 G_ADD_PRIVATE(BalCanvas) G_IMPLEMENT_INTERFACE(GTK_TYPE_SCROLLABLE, NULL))

BalCanvasPrivate *bal_canvas_private(gpointer self)
{
    return bal_canvas_get_instance_private(self);
}

double bal_canvas_get_zoom(BalCanvas *self)
{
    return BAL_CANVAS_GET_CLASS(self)->zooms[bal_canvas_private(self)->zoom_index];
}

int bal_canvas_get_edge(BalCanvas *self, int axis)
{
    return (int)floor(gtk_adjustment_get_value(bal_canvas_private(self)->adjustments[axis]));
}

static BalRect get_extent(const BalCanvasPrivate *priv)
{
    return priv->surround.width ? priv->surround : (BalRect){0, 0, priv->content[HORIZONTAL], priv->content[VERTICAL]};
}

/* Content that fits is centred; otherwise the view goes as near to `edge` as it can. */
static void place_view(BalCanvas *self, int axis, double edge)
{
    BalCanvasPrivate *priv = bal_canvas_private(self);
    double view = gtk_widget_get_size(GTK_WIDGET(self), axis);
    BalRect extent = get_extent(priv);
    double start = (axis == HORIZONTAL ? extent.x : extent.y) * bal_canvas_get_zoom(self);
    double size = (axis == HORIZONTAL ? extent.width : extent.height) * bal_canvas_get_zoom(self);
    double margin = priv->fitting ? 0 : MAX(SCROLL_MARGIN, priv->reach * bal_canvas_get_zoom(self));
    double lower = start + MIN(-margin, (size - view) / 2);
    double upper = MAX(start + size + margin, lower + view);
    gtk_adjustment_configure(priv->adjustments[axis], edge, lower, upper, view / 10, view * 0.9, view);
}

static void set_zoom_around(BalCanvas *self, int index, const double anchor[AXES])
{
    BalCanvasPrivate *priv = bal_canvas_private(self);
    double old = bal_canvas_get_zoom(self);
    priv->zoom_index = index;
    double zoom = bal_canvas_get_zoom(self);
    for (int axis = 0; axis < AXES; axis++)
        place_view(self, axis, (bal_canvas_get_edge(self, axis) + anchor[axis]) * zoom / old - anchor[axis]);
    if (zoom != old) {
        bal_canvas_redraw(self);
        g_signal_emit(self, zoomed_signal, 0);
    }
}

void bal_canvas_zoom_around(BalCanvas *self, int steps, const double anchor[AXES])
{
    const double *zooms = BAL_CANVAS_GET_CLASS(self)->zooms;
    int last = 0;
    while (zooms[last + 1] != 0)
        last++;
    bal_canvas_private(self)->fitting = FALSE;
    set_zoom_around(self, CLAMP(bal_canvas_private(self)->zoom_index + steps, 0, last), anchor);
}

void bal_canvas_zoom_by(BalCanvas *self, int steps)
{
    GtkWidget *widget = GTK_WIDGET(self);
    bal_canvas_zoom_around(self, steps,
                           (double[]){gtk_widget_get_width(widget) / 2.0, gtk_widget_get_height(widget) / 2.0});
}

void bal_canvas_fit(BalCanvas *self)
{
    bal_canvas_private(self)->fitting = TRUE;
    gtk_widget_queue_allocate(GTK_WIDGET(self));
}

void bal_canvas_set_content_size(BalCanvas *self, int width, int height, int reach)
{
    BalCanvasPrivate *priv = bal_canvas_private(self);
    if (priv->content[HORIZONTAL] == width && priv->content[VERTICAL] == height && priv->reach == reach)
        return;
    priv->content[HORIZONTAL] = width;
    priv->content[VERTICAL] = height;
    priv->reach = reach;
    gtk_widget_queue_allocate(GTK_WIDGET(self));
}

void bal_canvas_set_surround(BalCanvas *self, BalRect surround)
{
    if (bal_rect_equal(bal_canvas_private(self)->surround, surround))
        return;
    bal_canvas_private(self)->surround = surround;
    gtk_widget_queue_allocate(GTK_WIDGET(self));
}

void bal_canvas_follow_content(BalCanvas *self, BalPoint offset)
{
    place_view(self, HORIZONTAL, bal_canvas_get_edge(self, HORIZONTAL) + offset.x * bal_canvas_get_zoom(self));
    place_view(self, VERTICAL, bal_canvas_get_edge(self, VERTICAL) + offset.y * bal_canvas_get_zoom(self));
}

void bal_canvas_reveal(BalCanvas *self, BalRect part)
{
    GtkAdjustment **adjustments = bal_canvas_private(self)->adjustments;
    double zoom = bal_canvas_get_zoom(self);
    gtk_adjustment_clamp_page(adjustments[HORIZONTAL], part.x * zoom, (part.x + part.width) * zoom);
    gtk_adjustment_clamp_page(adjustments[VERTICAL], part.y * zoom, (part.y + part.height) * zoom);
}

static void bal_canvas_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    BalCanvasPrivate *priv = bal_canvas_private(widget);
    const double *zooms = BAL_CANVAS_GET_CLASS(widget)->zooms;
    BalRect extent = get_extent(priv);
    int fit = 0;
    while (zooms[fit + 1] != 0 && extent.width * zooms[fit + 1] <= width && extent.height * zooms[fit + 1] <= height)
        fit++;
    set_zoom_around(BAL_CANVAS(widget), priv->fitting ? fit : priv->zoom_index, (double[]){0, 0});
}

void bal_canvas_redraw(BalCanvas *self)
{
    bal_patchwork_outdate(bal_canvas_private(self)->picture);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void bal_canvas_redraw_part(BalCanvas *self, BalRect part)
{
    bal_patchwork_outdate_part(bal_canvas_private(self)->picture, part);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

gboolean bal_arrays_equal(GArray *a, GArray *b)
{
    if (!a || !b)
        return a == b;
    return a->len == b->len &&
           (a->len == 0 || memcmp(a->data, b->data, (gsize)a->len * g_array_get_element_size(a)) == 0);
}

static void draw(cairo_t *cr, gpointer self)
{
    bal_cairo_set_rgb(cr, BACKGROUND_RGB, 1);
    cairo_paint(cr);
    BAL_CANVAS_GET_CLASS(self)->draw(self, cr, bal_canvas_get_zoom(self));
}

static void bal_canvas_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    BalCanvas *self = BAL_CANVAS(widget);
    BalRect view = {bal_canvas_get_edge(self, HORIZONTAL), bal_canvas_get_edge(self, VERTICAL),
                    gtk_widget_get_width(widget), gtk_widget_get_height(widget)};
    bal_patchwork_snapshot(bal_canvas_private(self)->picture, snapshot, view);
}

static void drop_adjustment(BalCanvas *self, int axis)
{
    GtkAdjustment **slot = &bal_canvas_private(self)->adjustments[axis];
    if (*slot)
        g_signal_handlers_disconnect_by_data(*slot, self);
    g_clear_object(slot);
}

static void bal_canvas_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    if (id != PROP_HADJUSTMENT && id != PROP_VADJUSTMENT)
        return;
    int axis = id == PROP_HADJUSTMENT ? HORIZONTAL : VERTICAL;
    GtkAdjustment *given = g_value_get_object(value);
    GtkAdjustment *adjustment = g_object_ref_sink(given ? given : gtk_adjustment_new(0, 0, 0, 0, 0, 0));
    drop_adjustment(BAL_CANVAS(object), axis);
    bal_canvas_private(object)->adjustments[axis] = adjustment;
    g_signal_connect_swapped(adjustment, "value-changed", G_CALLBACK(gtk_widget_queue_draw), object);
}

static void bal_canvas_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
        g_value_set_object(value,
                           bal_canvas_private(object)->adjustments[id == PROP_HADJUSTMENT ? HORIZONTAL : VERTICAL]);
    else
        g_value_set_enum(value, GTK_SCROLL_MINIMUM);
}

static void bal_canvas_dispose(GObject *object)
{
    for (int axis = 0; axis < AXES; axis++)
        drop_adjustment(BAL_CANVAS(object), axis);
    G_OBJECT_CLASS(bal_canvas_parent_class)->dispose(object);
}

static void bal_canvas_finalize(GObject *object)
{
    bal_patchwork_free(bal_canvas_private(object)->picture);
    G_OBJECT_CLASS(bal_canvas_parent_class)->finalize(object);
}

static void bal_canvas_class_init(BalCanvasClass *klass)
{
    static const double whole_zooms[] = {1, 2, 3, 4, 5, 6, 8, 12, 16, 0};
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    klass->zooms = whole_zooms;
    object_class->set_property = bal_canvas_set_property;
    object_class->get_property = bal_canvas_get_property;
    object_class->dispose = bal_canvas_dispose;
    object_class->finalize = bal_canvas_finalize;
    widget_class->size_allocate = bal_canvas_size_allocate;
    widget_class->snapshot = bal_canvas_snapshot;

    g_object_class_override_property(object_class, PROP_HADJUSTMENT, "hadjustment");
    g_object_class_override_property(object_class, PROP_VADJUSTMENT, "vadjustment");
    g_object_class_override_property(object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
    g_object_class_override_property(object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
    g_signal_new("pointer", BAL_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
    zoomed_signal = g_signal_new("zoomed", BAL_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    gtk_widget_class_set_css_name(widget_class, "canvas");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void bal_canvas_init(BalCanvas *self)
{
    bal_canvas_private(self)->fitting = TRUE;
    bal_canvas_private(self)->picture = bal_patchwork_new(draw, self);
    gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
    g_signal_connect(self, "notify::scale-factor", G_CALLBACK(bal_canvas_redraw), NULL);
    bal_canvas_add_controllers(self);
}
