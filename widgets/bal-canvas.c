#include "bal-canvas.h"

#include <math.h>

enum { HORIZONTAL = GTK_ORIENTATION_HORIZONTAL, VERTICAL = GTK_ORIENTATION_VERTICAL, AXES };
enum { PROP_HADJUSTMENT = 1, PROP_VADJUSTMENT, PROP_HSCROLL_POLICY, PROP_VSCROLL_POLICY };
enum { SCROLL_MARGIN = 24 };

typedef enum { DRAG_NONE, DRAG_PANS, DRAG_POINTS } DragKind;

typedef struct {
    GtkAdjustment *adjustments[AXES]; /* their value is the view's edge, in display pixels from the content's corner */
    int content[AXES];
    int reach;
    int zoom_index;
    gboolean fitting;
    gboolean space_held;
    double wheel; /* touchpad travel that has not yet made a whole zoom step */
    double pointer[AXES];
    double mouse[AXES]; /* differs from the pointer once keys have moved that */
    gboolean has_pointer;
    int key_step[AXES];
    DragKind drag;
    gboolean drag_is_secondary;
    gboolean drag_is_by_key;
} BalCanvasPrivate;

static guint pointer_signal, zoomed_signal;

G_DEFINE_ABSTRACT_TYPE_WITH_CODE(BalCanvas, bal_canvas, GTK_TYPE_WIDGET,
                                 G_ADD_PRIVATE(BalCanvas) G_IMPLEMENT_INTERFACE(GTK_TYPE_SCROLLABLE, NULL))

static BalCanvasPrivate *private_of(gpointer self)
{
    return bal_canvas_get_instance_private(self);
}

double bal_canvas_get_zoom(BalCanvas *self)
{
    return BAL_CANVAS_GET_CLASS(self)->zooms[private_of(self)->zoom_index];
}

static double view_edge(BalCanvas *self, int axis)
{
    return floor(gtk_adjustment_get_value(private_of(self)->adjustments[axis]));
}

/* Content that fits is centred; otherwise the view goes as near to `edge` as it can. */
static void place_view(BalCanvas *self, int axis, double edge)
{
    BalCanvasPrivate *priv = private_of(self);
    double view = gtk_widget_get_size(GTK_WIDGET(self), axis);
    double size = priv->content[axis] * bal_canvas_get_zoom(self);
    double margin = priv->fitting ? 0 : MAX(SCROLL_MARGIN, priv->reach * bal_canvas_get_zoom(self));
    double lower = MIN(-margin, (size - view) / 2);
    double upper = MAX(size + margin, lower + view);
    gtk_adjustment_configure(priv->adjustments[axis], edge, lower, upper, view / 10, view * 0.9, view);
}

static void set_zoom_around(BalCanvas *self, int index, const double anchor[AXES])
{
    BalCanvasPrivate *priv = private_of(self);
    double old = bal_canvas_get_zoom(self);
    priv->zoom_index = index;
    double zoom = bal_canvas_get_zoom(self);
    for (int axis = 0; axis < AXES; axis++)
        place_view(self, axis, (view_edge(self, axis) + anchor[axis]) * zoom / old - anchor[axis]);
    gtk_widget_queue_draw(GTK_WIDGET(self));
    if (zoom != old)
        g_signal_emit(self, zoomed_signal, 0);
}

static void step_zoom_around(BalCanvas *self, int steps, const double anchor[AXES])
{
    const double *zooms = BAL_CANVAS_GET_CLASS(self)->zooms;
    int last = 0;
    while (zooms[last + 1] != 0)
        last++;
    private_of(self)->fitting = FALSE;
    set_zoom_around(self, CLAMP(private_of(self)->zoom_index + steps, 0, last), anchor);
}

void bal_canvas_zoom_by(BalCanvas *self, int steps)
{
    GtkWidget *widget = GTK_WIDGET(self);
    step_zoom_around(self, steps, (double[]){gtk_widget_get_width(widget) / 2.0, gtk_widget_get_height(widget) / 2.0});
}

void bal_canvas_fit(BalCanvas *self)
{
    private_of(self)->fitting = TRUE;
    gtk_widget_queue_allocate(GTK_WIDGET(self));
}

void bal_canvas_set_content_size(BalCanvas *self, int width, int height, int reach)
{
    BalCanvasPrivate *priv = private_of(self);
    if (priv->content[HORIZONTAL] == width && priv->content[VERTICAL] == height && priv->reach == reach)
        return;
    priv->content[HORIZONTAL] = width;
    priv->content[VERTICAL] = height;
    priv->reach = reach;
    gtk_widget_queue_allocate(GTK_WIDGET(self));
}

void bal_canvas_set_key_step(BalCanvas *self, int across, int down)
{
    private_of(self)->key_step[HORIZONTAL] = across;
    private_of(self)->key_step[VERTICAL] = down;
}

void bal_canvas_set_cursor(BalCanvas *self, const char *name)
{
    GdkCursor *cursor = gtk_widget_get_cursor(GTK_WIDGET(self));
    if (!private_of(self)->space_held && g_strcmp0(name, cursor ? gdk_cursor_get_name(cursor) : NULL) != 0)
        gtk_widget_set_cursor_from_name(GTK_WIDGET(self), name);
}

void bal_canvas_follow_content(BalCanvas *self, BalPoint offset)
{
    place_view(self, HORIZONTAL, view_edge(self, HORIZONTAL) + offset.x * bal_canvas_get_zoom(self));
    place_view(self, VERTICAL, view_edge(self, VERTICAL) + offset.y * bal_canvas_get_zoom(self));
}

void bal_canvas_reveal(BalCanvas *self, BalRect part)
{
    GtkAdjustment **adjustments = private_of(self)->adjustments;
    double zoom = bal_canvas_get_zoom(self);
    gtk_adjustment_clamp_page(adjustments[HORIZONTAL], part.x * zoom, (part.x + part.width) * zoom);
    gtk_adjustment_clamp_page(adjustments[VERTICAL], part.y * zoom, (part.y + part.height) * zoom);
}

static void bal_canvas_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    BalCanvasPrivate *priv = private_of(widget);
    const double *zooms = BAL_CANVAS_GET_CLASS(widget)->zooms;
    int fit = 0;
    while (zooms[fit + 1] != 0 && priv->content[HORIZONTAL] * zooms[fit + 1] <= width &&
           priv->content[VERTICAL] * zooms[fit + 1] <= height)
        fit++;
    set_zoom_around(BAL_CANVAS(widget), priv->fitting ? fit : priv->zoom_index, (double[]){0, 0});
}

static void bal_canvas_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    BalCanvas *self = BAL_CANVAS(widget);
    g_autoptr(cairo_t) cr = bal_snapshot_cairo(widget, snapshot);
    cairo_translate(cr, -view_edge(self, HORIZONTAL), -view_edge(self, VERTICAL));
    BAL_CANVAS_GET_CLASS(self)->draw(self, cr, bal_canvas_get_zoom(self));
}

static void tell_pointer_with_keys(BalCanvas *self, BalPointerPhase phase, GdkModifierType keys)
{
    BalCanvasPrivate *priv = private_of(self);
    double zoom = bal_canvas_get_zoom(self);
    BalPointer pointer = {
        .phase = phase,
        .at = {(int)floor((priv->pointer[HORIZONTAL] + view_edge(self, HORIZONTAL)) / zoom),
               (int)floor((priv->pointer[VERTICAL] + view_edge(self, VERTICAL)) / zoom)},
        .in_view = {(int)priv->pointer[HORIZONTAL], (int)priv->pointer[VERTICAL]},
        .secondary = priv->drag == DRAG_POINTS && priv->drag_is_secondary,
        .shift = (keys & GDK_SHIFT_MASK) != 0,
        .control = (keys & GDK_CONTROL_MASK) != 0,
    };
    priv->has_pointer = phase != BAL_POINTER_LEAVE;
    g_signal_emit(self, pointer_signal, 0, &pointer);
}

static void tell_pointer(BalCanvas *self, BalPointerPhase phase, gpointer controller)
{
    tell_pointer_with_keys(self, phase, gtk_event_controller_get_current_event_state(controller));
}

static void move_pointer(BalCanvas *self, double x, double y)
{
    BalCanvasPrivate *priv = private_of(self);
    const double to[AXES] = {x, y};
    for (int axis = 0; axis < AXES; axis++) {
        GtkAdjustment *adjustment = priv->adjustments[axis];
        if (priv->drag == DRAG_PANS)
            gtk_adjustment_set_value(adjustment, gtk_adjustment_get_value(adjustment) + priv->pointer[axis] - to[axis]);
        priv->pointer[axis] = to[axis];
    }
}

static void on_drag_begin(GtkGestureDrag *gesture, double x, double y, BalCanvas *self)
{
    BalCanvasPrivate *priv = private_of(self);
    guint button = gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(gesture));
    if (button > GDK_BUTTON_SECONDARY)
        return;

    gtk_widget_grab_focus(GTK_WIDGET(self));
    gtk_gesture_set_state(GTK_GESTURE(gesture), GTK_EVENT_SEQUENCE_CLAIMED);
    move_pointer(self, x, y);
    priv->drag = button == GDK_BUTTON_MIDDLE || priv->space_held ? DRAG_PANS : DRAG_POINTS;
    priv->drag_is_secondary = button == GDK_BUTTON_SECONDARY;
    if (priv->drag == DRAG_POINTS)
        tell_pointer(self, BAL_POINTER_PRESS, gesture);
}

static void on_drag_update(GtkGestureDrag *gesture, double offset_x, double offset_y, BalCanvas *self)
{
    double x = 0;
    double y = 0;
    gtk_gesture_drag_get_start_point(gesture, &x, &y);
    move_pointer(self, x + offset_x, y + offset_y);
    if (private_of(self)->drag == DRAG_POINTS)
        tell_pointer(self, BAL_POINTER_DRAG, gesture);
}

static void on_drag_end(GtkGestureDrag *gesture, double offset_x, double offset_y, BalCanvas *self)
{
    if (private_of(self)->drag == DRAG_POINTS)
        tell_pointer(self, BAL_POINTER_RELEASE, gesture);
    private_of(self)->drag = DRAG_NONE;
}

static void on_motion(GtkEventControllerMotion *controller, double x, double y, BalCanvas *self)
{
    /* GTK repeats the last motion whenever the layout changes. */
    BalCanvasPrivate *priv = private_of(self);
    if (priv->drag != DRAG_NONE || (priv->has_pointer && x == priv->mouse[HORIZONTAL] && y == priv->mouse[VERTICAL]))
        return;
    priv->mouse[HORIZONTAL] = x;
    priv->mouse[VERTICAL] = y;
    move_pointer(self, x, y);
    tell_pointer(self, BAL_POINTER_HOVER, controller);
}

static void on_leave(GtkEventControllerMotion *controller, BalCanvas *self)
{
    if (private_of(self)->drag == DRAG_NONE)
        tell_pointer(self, BAL_POINTER_LEAVE, controller);
}

static gboolean on_scroll(GtkEventController *controller, double dx, double dy, BalCanvas *self)
{
    BalCanvasPrivate *priv = private_of(self);
    if (!(gtk_event_controller_get_current_event_state(controller) & GDK_CONTROL_MASK))
        return GDK_EVENT_PROPAGATE;

    gboolean is_wheel = gtk_event_controller_scroll_get_unit((gpointer)controller) == GDK_SCROLL_UNIT_WHEEL;
    priv->wheel -= is_wheel ? dy : dy / SCROLL_MARGIN;
    int steps = (int)priv->wheel;
    priv->wheel -= steps;
    if (steps != 0)
        step_zoom_around(self, steps, priv->pointer);
    return GDK_EVENT_STOP;
}

static void hold_space(BalCanvas *self, gboolean held)
{
    private_of(self)->space_held = held;
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), held ? "grab" : NULL);
}

static void tell_movement(BalCanvas *self, GdkModifierType keys)
{
    tell_pointer_with_keys(self, private_of(self)->drag == DRAG_POINTS ? BAL_POINTER_DRAG : BAL_POINTER_HOVER, keys);
}

static void step_pointer(BalCanvas *self, const int steps[AXES])
{
    BalCanvasPrivate *priv = private_of(self);
    double zoom = bal_canvas_get_zoom(self);
    int corner[AXES];
    for (int axis = 0; axis < AXES; axis++) {
        int step = priv->key_step[axis];
        int at = (int)floor((priv->pointer[axis] + view_edge(self, axis)) / zoom / step) + steps[axis];
        corner[axis] = priv->has_pointer ? CLAMP(at * step, 0, priv->content[axis] - step) : 0;
    }
    bal_canvas_reveal(
        self, (BalRect){corner[HORIZONTAL], corner[VERTICAL], priv->key_step[HORIZONTAL], priv->key_step[VERTICAL]});
    for (int axis = 0; axis < AXES; axis++)
        priv->pointer[axis] = (corner[axis] + priv->key_step[axis] / 2.0) * zoom - view_edge(self, axis);
}

static gboolean is_button_key(guint key)
{
    return key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_i;
}

/* A key event's state is that from before the key. */
static void tell_modifier(BalCanvas *self, guint key, GdkModifierType keys)
{
    if ((key == GDK_KEY_Shift_L || key == GDK_KEY_Shift_R) && private_of(self)->has_pointer)
        tell_movement(self, keys ^ GDK_SHIFT_MASK);
}

static gboolean on_key_pressed(BalCanvas *self, guint key, guint code, GdkModifierType keys)
{
    BalCanvasPrivate *priv = private_of(self);
    const int steps[AXES] = {(key == GDK_KEY_Right) - (key == GDK_KEY_Left),
                             (key == GDK_KEY_Down) - (key == GDK_KEY_Up)};
    tell_modifier(self, key, keys);
    if (key == GDK_KEY_space) {
        hold_space(self, TRUE);
        return GDK_EVENT_STOP;
    }
    if (priv->key_step[HORIZONTAL] == 0 || keys & GDK_ALT_MASK || (key == GDK_KEY_i && keys & GDK_CONTROL_MASK))
        return GDK_EVENT_PROPAGATE;

    if (steps[HORIZONTAL] != 0 || steps[VERTICAL] != 0) {
        step_pointer(self, steps);
        tell_movement(self, keys);
        return GDK_EVENT_STOP;
    }
    if (is_button_key(key) && priv->drag == DRAG_NONE && priv->has_pointer) {
        priv->drag = DRAG_POINTS;
        priv->drag_is_secondary = key == GDK_KEY_i;
        priv->drag_is_by_key = TRUE;
        tell_pointer_with_keys(self, BAL_POINTER_PRESS, keys);
    }
    return is_button_key(key);
}

static void release_button_key(BalCanvas *self, GdkModifierType keys)
{
    BalCanvasPrivate *priv = private_of(self);
    if (!priv->drag_is_by_key)
        return;
    tell_pointer_with_keys(self, BAL_POINTER_RELEASE, keys);
    priv->drag = DRAG_NONE;
    priv->drag_is_by_key = FALSE;
}

static void on_key_released(BalCanvas *self, guint key, guint code, GdkModifierType keys)
{
    tell_modifier(self, key, keys);
    if (key == GDK_KEY_space)
        hold_space(self, FALSE);
    if (is_button_key(key))
        release_button_key(self, keys);
}

static void on_focus_leave(BalCanvas *self)
{
    hold_space(self, FALSE);
    release_button_key(self, 0);
}

static void drop_adjustment(BalCanvas *self, int axis)
{
    GtkAdjustment **slot = &private_of(self)->adjustments[axis];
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
    private_of(object)->adjustments[axis] = adjustment;
    g_signal_connect_swapped(adjustment, "value-changed", G_CALLBACK(gtk_widget_queue_draw), object);
}

static void bal_canvas_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
        g_value_set_object(value, private_of(object)->adjustments[id == PROP_HADJUSTMENT ? HORIZONTAL : VERTICAL]);
    else
        g_value_set_enum(value, GTK_SCROLL_MINIMUM);
}

static void bal_canvas_dispose(GObject *object)
{
    for (int axis = 0; axis < AXES; axis++)
        drop_adjustment(BAL_CANVAS(object), axis);
    G_OBJECT_CLASS(bal_canvas_parent_class)->dispose(object);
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
    widget_class->size_allocate = bal_canvas_size_allocate;
    widget_class->snapshot = bal_canvas_snapshot;

    g_object_class_override_property(object_class, PROP_HADJUSTMENT, "hadjustment");
    g_object_class_override_property(object_class, PROP_VADJUSTMENT, "vadjustment");
    g_object_class_override_property(object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
    g_object_class_override_property(object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
    pointer_signal = g_signal_new("pointer", BAL_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                                  G_TYPE_POINTER);
    zoomed_signal = g_signal_new("zoomed", BAL_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    gtk_widget_class_set_css_name(widget_class, "canvas");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void bal_canvas_init(BalCanvas *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    private_of(self)->fitting = TRUE;
    gtk_widget_set_focusable(widget, TRUE);

    GtkGesture *drag = gtk_gesture_drag_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
    g_signal_connect(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    g_signal_connect(drag, "drag-end", G_CALLBACK(on_drag_end), self);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));

    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect(motion, "motion", G_CALLBACK(on_motion), self);
    g_signal_connect(motion, "leave", G_CALLBACK(on_leave), self);
    gtk_widget_add_controller(widget, motion);

    GtkEventController *scroll = gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
    g_signal_connect(scroll, "scroll", G_CALLBACK(on_scroll), self);
    gtk_widget_add_controller(widget, scroll);

    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
    g_signal_connect_swapped(keys, "key-released", G_CALLBACK(on_key_released), self);
    gtk_widget_add_controller(widget, keys);

    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_focus_leave), self);
    gtk_widget_add_controller(widget, focus);
}
