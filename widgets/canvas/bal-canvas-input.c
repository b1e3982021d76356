/* The mouse, wheel and keys on a canvas: they pan, zoom, or become its "pointer" signal. */
#include "bal-canvas-private.h"
#include "bal-primary.h"

#include <math.h>

enum { TOUCHPAD_PIXELS_A_ZOOM = 24 };

void bal_canvas_set_key_step(BalCanvas *self, int across, int down)
{
    bal_canvas_private(self)->key_step[HORIZONTAL] = across;
    bal_canvas_private(self)->key_step[VERTICAL] = down;
}

void bal_canvas_set_secondary_picks(BalCanvas *self, gboolean picks)
{
    bal_canvas_private(self)->secondary_picks = picks;
}

void bal_canvas_set_cursor(BalCanvas *self, const char *name)
{
    GdkCursor *cursor = gtk_widget_get_cursor(GTK_WIDGET(self));
    if (!bal_canvas_private(self)->space_held && g_strcmp0(name, cursor ? gdk_cursor_get_name(cursor) : NULL) != 0)
        gtk_widget_set_cursor_from_name(GTK_WIDGET(self), name);
}

static void tell_pointer_with_keys(BalCanvas *self, BalPointerPhase phase, GdkModifierType keys)
{
    BalCanvasPrivate *priv = bal_canvas_private(self);
    double zoom = bal_canvas_get_zoom(self);
    BalPointer pointer = {
        .phase = phase,
        .at = {(int)floor((priv->pointer[HORIZONTAL] + bal_canvas_get_edge(self, HORIZONTAL)) / zoom),
               (int)floor((priv->pointer[VERTICAL] + bal_canvas_get_edge(self, VERTICAL)) / zoom)},
        .in_view = {(int)priv->pointer[HORIZONTAL], (int)priv->pointer[VERTICAL]},
        .secondary = priv->drag == DRAG_POINTS && priv->drag_is_secondary,
        .shift = (keys & GDK_SHIFT_MASK) != 0,
        .control = (keys & BAL_PRIMARY_MASK) != 0,
        .alt = (keys & GDK_ALT_MASK) != 0,
    };
    priv->has_pointer = phase != BAL_POINTER_LEAVE;
    g_signal_emit_by_name(self, "pointer", &pointer);
}

static void tell_pointer(BalCanvas *self, BalPointerPhase phase, gpointer controller)
{
    tell_pointer_with_keys(self, phase, gtk_event_controller_get_current_event_state(controller));
}

static void move_pointer(BalCanvas *self, double x, double y)
{
    BalCanvasPrivate *priv = bal_canvas_private(self);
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
    BalCanvasPrivate *priv = bal_canvas_private(self);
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
    if (bal_canvas_private(self)->drag == DRAG_POINTS)
        tell_pointer(self, BAL_POINTER_DRAG, gesture);
}

static void on_drag_end(GtkGestureDrag *gesture, double offset_x, double offset_y, BalCanvas *self)
{
    if (bal_canvas_private(self)->drag == DRAG_POINTS)
        tell_pointer(self, BAL_POINTER_RELEASE, gesture);
    bal_canvas_private(self)->drag = DRAG_NONE;
}

static void on_motion(GtkEventControllerMotion *controller, double x, double y, BalCanvas *self)
{
    /* GTK repeats the last motion whenever the layout changes. */
    BalCanvasPrivate *priv = bal_canvas_private(self);
    if (priv->drag != DRAG_NONE || (priv->has_pointer && x == priv->mouse[HORIZONTAL] && y == priv->mouse[VERTICAL]))
        return;
    priv->mouse[HORIZONTAL] = x;
    priv->mouse[VERTICAL] = y;
    move_pointer(self, x, y);
    tell_pointer(self, BAL_POINTER_HOVER, controller);
}

static void on_leave(GtkEventControllerMotion *controller, BalCanvas *self)
{
    if (bal_canvas_private(self)->drag == DRAG_NONE)
        tell_pointer(self, BAL_POINTER_LEAVE, controller);
}

int bal_count_zoom_steps(GtkEventController *scroll, double dy, double *travel)
{
    gboolean is_wheel = gtk_event_controller_scroll_get_unit((gpointer)scroll) == GDK_SCROLL_UNIT_WHEEL;
    *travel -= is_wheel ? dy : dy / TOUCHPAD_PIXELS_A_ZOOM;
    int steps = (int)*travel;
    *travel -= steps;
    return steps;
}

static gboolean on_scroll(GtkEventController *controller, double dx, double dy, BalCanvas *self)
{
    BalCanvasPrivate *priv = bal_canvas_private(self);
    if (!(gtk_event_controller_get_current_event_state(controller) & BAL_PRIMARY_MASK))
        return GDK_EVENT_PROPAGATE;

    int steps = bal_count_zoom_steps(controller, dy, &priv->wheel);
    if (steps != 0)
        bal_canvas_zoom_around(self, steps, priv->pointer);
    return GDK_EVENT_STOP;
}

static void hold_space(BalCanvas *self, gboolean held)
{
    bal_canvas_private(self)->space_held = held;
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), held ? "grab" : NULL);
}

static void tell_movement(BalCanvas *self, GdkModifierType keys)
{
    tell_pointer_with_keys(self, bal_canvas_private(self)->drag == DRAG_POINTS ? BAL_POINTER_DRAG : BAL_POINTER_HOVER,
                           keys);
}

static void step_pointer(BalCanvas *self, const int steps[AXES])
{
    BalCanvasPrivate *priv = bal_canvas_private(self);
    double zoom = bal_canvas_get_zoom(self);
    int corner[AXES];
    for (int axis = 0; axis < AXES; axis++) {
        int step = priv->key_step[axis];
        int at = (int)floor((priv->pointer[axis] + bal_canvas_get_edge(self, axis)) / zoom / step) + steps[axis];
        corner[axis] = priv->has_pointer ? CLAMP(at * step, 0, priv->content[axis] - step) : 0;
    }
    bal_canvas_reveal(
        self, (BalRect){corner[HORIZONTAL], corner[VERTICAL], priv->key_step[HORIZONTAL], priv->key_step[VERTICAL]});
    for (int axis = 0; axis < AXES; axis++)
        priv->pointer[axis] = (corner[axis] + priv->key_step[axis] / 2.0) * zoom - bal_canvas_get_edge(self, axis);
}

static gboolean is_secondary_key(BalCanvas *self, guint key)
{
    return key == GDK_KEY_u || (key == GDK_KEY_i && bal_canvas_private(self)->secondary_picks);
}

static gboolean is_button_key(BalCanvas *self, guint key)
{
    return key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || is_secondary_key(self, key);
}

/* A key event's state is that from before the key. */
static void tell_modifier(BalCanvas *self, guint key, GdkModifierType keys)
{
    if ((key == GDK_KEY_Shift_L || key == GDK_KEY_Shift_R) && bal_canvas_private(self)->has_pointer)
        tell_movement(self, keys ^ GDK_SHIFT_MASK);
}

static gboolean on_key_pressed(BalCanvas *self, guint key, guint code, GdkModifierType keys)
{
    BalCanvasPrivate *priv = bal_canvas_private(self);
    const int steps[AXES] = {(key == GDK_KEY_Right) - (key == GDK_KEY_Left),
                             (key == GDK_KEY_Down) - (key == GDK_KEY_Up)};
    tell_modifier(self, key, keys);
    if (key == GDK_KEY_space) {
        hold_space(self, TRUE);
        return GDK_EVENT_STOP;
    }
    if (priv->key_step[HORIZONTAL] == 0 || keys & GDK_ALT_MASK ||
        (is_secondary_key(self, key) && keys & BAL_PRIMARY_MASK))
        return GDK_EVENT_PROPAGATE;

    if (steps[HORIZONTAL] != 0 || steps[VERTICAL] != 0) {
        step_pointer(self, steps);
        tell_movement(self, keys);
        return GDK_EVENT_STOP;
    }
    if (is_button_key(self, key) && priv->drag == DRAG_NONE && priv->has_pointer) {
        priv->drag = DRAG_POINTS;
        priv->drag_is_secondary = is_secondary_key(self, key);
        priv->drag_is_by_key = TRUE;
        tell_pointer_with_keys(self, BAL_POINTER_PRESS, keys);
    }
    return is_button_key(self, key);
}

static void release_button_key(BalCanvas *self, GdkModifierType keys)
{
    BalCanvasPrivate *priv = bal_canvas_private(self);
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
    if (is_button_key(self, key))
        release_button_key(self, keys);
}

static void on_focus_leave(BalCanvas *self)
{
    hold_space(self, FALSE);
    release_button_key(self, 0);
}

void bal_canvas_add_controllers(BalCanvas *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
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
