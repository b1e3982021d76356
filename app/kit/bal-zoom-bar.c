#include "bal-zoom-bar.h"

#include "bal-canvas.h"
#include "bal-controls.h"

enum { PROP_CANVAS = 1 };

struct _BalZoomBar {
    AdwBin parent_instance;

    BalCanvas *canvas; /* borrowed from the template that holds both */
    GtkInscription *level;
};

G_DEFINE_FINAL_TYPE(BalZoomBar, bal_zoom_bar, ADW_TYPE_BIN)

static const BalShortcut shortcuts[] = {
    {"<Primary>plus|<Primary>equal", "zoom.by(1)"},
    {"<Primary>KP_Add", "zoom.by(1)"},
    {"<Primary>minus|<Primary>KP_Subtract", "zoom.by(-1)"},
    {"<Primary>slash|<Primary>0", "zoom.fit"},
};

static void show_level(BalZoomBar *self)
{
    g_autofree char *level = g_strdup_printf("%.0f%%", bal_canvas_get_zoom(self->canvas) * 100);
    bal_inscription_show(self->level, level);
}

static void zoom_by(GtkWidget *self, const char *action, GVariant *steps)
{
    bal_canvas_zoom_by(BAL_ZOOM_BAR(self)->canvas, g_variant_get_int32(steps));
}

static void fit(GtkWidget *self, const char *action, GVariant *parameter)
{
    bal_canvas_fit(BAL_ZOOM_BAR(self)->canvas);
}

static void bal_zoom_bar_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    BalZoomBar *self = BAL_ZOOM_BAR(object);
    self->canvas = g_value_get_object(value);
    g_signal_connect_object(self->canvas, "zoomed", G_CALLBACK(show_level), self, G_CONNECT_SWAPPED);
    show_level(self);
}

static void bal_zoom_bar_class_init(BalZoomBarClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->set_property = bal_zoom_bar_set_property;
    g_object_class_install_property(G_OBJECT_CLASS(klass), PROP_CANVAS,
                                    g_param_spec_object("canvas", NULL, NULL, BAL_TYPE_CANVAS, G_PARAM_WRITABLE));

    gtk_widget_class_install_action(widget_class, "zoom.by", "i", zoom_by);
    gtk_widget_class_install_action(widget_class, "zoom.fit", NULL, fit);
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("kit/bal-zoom-bar"));
    gtk_widget_class_bind_template_child(widget_class, BalZoomBar, level);
}

static void bal_zoom_bar_init(BalZoomBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    bal_widget_add_shortcuts(self, shortcuts, G_N_ELEMENTS(shortcuts));
}
