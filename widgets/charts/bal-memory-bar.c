#include "bal-memory-bar.h"

#include "bal-cairo.h"

#include <glib/gi18n.h>
#include <math.h>

#define OVER_RGB 0xe01b24

enum { LIMIT_WIDTH = 3 };

struct _BalMemoryBar {
    GtkWidget parent_instance;

    GArray *parts;
    int limit;
    int total;
};

static guint picked_signal;

G_DEFINE_FINAL_TYPE(BalMemoryBar, bal_memory_bar, GTK_TYPE_WIDGET)

void bal_memory_bar_show(BalMemoryBar *self, const BalMemoryPart *parts, int count, int limit)
{
    if (limit == self->limit && count == (int)self->parts->len &&
        memcmp(parts, self->parts->data, count * sizeof *parts) == 0)
        return;
    g_array_set_size(self->parts, 0);
    g_array_append_vals(self->parts, parts, count);
    self->limit = limit;
    self->total = 0;
    for (int i = 0; i < count; i++)
        self->total += parts[i].bytes;

    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_VALUE_MAX, (double)limit,
                                   GTK_ACCESSIBLE_PROPERTY_VALUE_NOW, (double)self->total, -1);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static double position_of(BalMemoryBar *self, int bytes)
{
    return round((double)gtk_widget_get_width(GTK_WIDGET(self)) * bytes / MAX(MAX(self->limit, self->total), 1));
}

static void fill_span(BalMemoryBar *self, cairo_t *cr, int from, int to, guint32 rgb)
{
    double left = position_of(self, from);
    bal_cairo_set_rgb(cr, rgb, 1);
    cairo_rectangle(cr, left, 0, position_of(self, to) - left, gtk_widget_get_height(GTK_WIDGET(self)));
    cairo_fill(cr);
}

static void bal_memory_bar_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    BalMemoryBar *self = BAL_MEMORY_BAR(widget);
    g_autoptr(cairo_t) cr = bal_snapshot_cairo(widget, snapshot);
    int used = 0;
    for (guint i = 0; i < self->parts->len; i++) {
        const BalMemoryPart *part = &g_array_index(self->parts, BalMemoryPart, i);
        fill_span(self, cr, used, used + part->bytes, part->rgb);
        used += part->bytes;
    }
    if (self->total <= self->limit)
        return;
    int width = gtk_widget_get_width(widget);
    int height = gtk_widget_get_height(widget);
    double limit = MIN(position_of(self, self->limit), width - LIMIT_WIDTH);
    bal_cairo_set_rgb(cr, OVER_RGB, 1);
    cairo_rectangle(cr, limit, 0, LIMIT_WIDTH, height);
    cairo_rectangle(cr, limit, round(height * 0.75), width - limit, height);
    cairo_fill(cr);
}

/* -1 where the bar is empty. */
static int find_part(BalMemoryBar *self, double x)
{
    for (int i = 0, used = 0; i < (int)self->parts->len; i++) {
        used += g_array_index(self->parts, BalMemoryPart, i).bytes;
        if (x < position_of(self, used))
            return i;
    }
    return -1;
}

static gboolean bal_memory_bar_query_tooltip(GtkWidget *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
    BalMemoryBar *self = BAL_MEMORY_BAR(widget);
    int index = find_part(self, x);
    if (index < 0)
        return FALSE;
    const BalMemoryPart *part = &g_array_index(self->parts, BalMemoryPart, index);
    g_autofree char *text =
        g_strdup_printf(ngettext("%s: %d byte", "%s: %d bytes", part->bytes), part->title, part->bytes);
    gtk_tooltip_set_text(tooltip, text);
    return TRUE;
}

static void on_pressed(BalMemoryBar *self, int presses, double x, double y)
{
    int index = find_part(self, x);
    if (index >= 0)
        g_signal_emit(self, picked_signal, 0, index);
}

static void bal_memory_bar_finalize(GObject *object)
{
    g_array_unref(BAL_MEMORY_BAR(object)->parts);
    G_OBJECT_CLASS(bal_memory_bar_parent_class)->finalize(object);
}

static void bal_memory_bar_class_init(BalMemoryBarClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = bal_memory_bar_finalize;
    widget_class->snapshot = bal_memory_bar_snapshot;
    widget_class->query_tooltip = bal_memory_bar_query_tooltip;
    picked_signal =
        g_signal_new("picked", BAL_TYPE_MEMORY_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
    gtk_widget_class_set_css_name(widget_class, "memorybar");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_METER);
}

static void bal_memory_bar_init(BalMemoryBar *self)
{
    self->parts = g_array_new(FALSE, FALSE, sizeof(BalMemoryPart));
    GtkGesture *click = gtk_gesture_click_new();
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_pressed), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(click));
    g_object_set(self, "has-tooltip", TRUE, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Memory in use"), -1);
}
