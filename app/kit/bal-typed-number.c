#include "bal-typed-number.h"

#include "bal-primary.h"

static GtkWidget *get_focused_spin(GtkWindow *window)
{
    GtkWidget *focus = gtk_window_get_focus(window);
    return focus ? gtk_widget_get_ancestor(focus, GTK_TYPE_SPIN_BUTTON) : NULL;
}

void bal_typed_number_take(GtkWindow *window)
{
    GtkWidget *spin = get_focused_spin(window);
    if (spin)
        gtk_spin_button_update(GTK_SPIN_BUTTON(spin));
}

/* Ctrl+A, C, V and X belong to the typing. */
static gboolean is_command(GdkEvent *event)
{
    guint key = gdk_keyval_to_lower(gdk_key_event_get_keyval(event));
    GdkModifierType held = gdk_event_get_modifier_state(event);
    gboolean edits_text = key == GDK_KEY_a || key == GDK_KEY_c || key == GDK_KEY_v || key == GDK_KEY_x;
    return (key >= GDK_KEY_F1 && key <= GDK_KEY_F12) || (held & GDK_ALT_MASK) ||
           ((held & BAL_PRIMARY_MASK) && g_unichar_isalpha(gdk_keyval_to_unicode(key)) && !edits_text);
}

static gboolean on_event(GtkWindow *window, GdkEvent *event)
{
    GtkWidget *spin = get_focused_spin(window);
    GdkEventType type = gdk_event_get_event_type(event);
    gboolean is_elsewhere = spin && !(gtk_widget_get_state_flags(spin) & GTK_STATE_FLAG_PRELIGHT);
    if (type == GDK_KEY_PRESS ? is_command(event)
                              : (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN) && is_elsewhere)
        bal_typed_number_take(window);
    return GDK_EVENT_PROPAGATE;
}

void bal_typed_number_guard(GtkWindow *window)
{
    GtkEventController *controller = gtk_event_controller_legacy_new();
    gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(controller, "event", G_CALLBACK(on_event), window);
    gtk_widget_add_controller(GTK_WIDGET(window), controller);
}
