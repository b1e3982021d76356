#include "bal-override-panel.h"

#include "bal-controls.h"
#include "bal-names.h"

#include <glib/gi18n.h>

struct _BalOverridePanel {
    BalPanel parent_instance;

    GtkGrid *grid;
    GtkCheckButton *checks[BAL_PROPERTY_COUNT];
    GtkLabel *names[BAL_PROPERTY_COUNT];
};

G_DEFINE_FINAL_TYPE(BalOverridePanel, bal_override_panel, BAL_TYPE_PANEL)

static void bal_override_panel_update(BalPanel *panel, BalEditor *editor)
{
    BalOverridePanel *self = BAL_OVERRIDE_PANEL(panel);
    for (int bit = 0; bit < BAL_PROPERTY_COUNT; bit++) {
        g_autofree char *name = bal_property_get_name(bal_editor_get_project(editor), bit);
        g_autofree char *action = g_strdup_printf(_("Give cells “%s”"), name);
        bal_label_printf(self->names[bit], "%s", name);
        bal_widget_set_name(self->checks[bit], action);
        gtk_check_button_set_active(self->checks[bit], bal_editor_get_override(editor) >> bit & 1);
    }
}

static void on_toggled(BalOverridePanel *self)
{
    if (!bal_panel_is_listening(self))
        return;
    guint8 properties = 0;
    for (int bit = 0; bit < BAL_PROPERTY_COUNT; bit++)
        properties |= gtk_check_button_get_active(self->checks[bit]) << bit;
    bal_editor_set_override(bal_panel_get_editor(self), properties);
}

static void bal_override_panel_class_init(BalOverridePanelClass *klass)
{
    BAL_PANEL_CLASS(klass)->update = bal_override_panel_update;
    gtk_widget_class_set_template_from_resource(GTK_WIDGET_CLASS(klass), BAL_UI("room/panels/bal-override-panel"));
    gtk_widget_class_bind_template_child(GTK_WIDGET_CLASS(klass), BalOverridePanel, grid);
}

static void bal_override_panel_init(BalOverridePanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (int bit = 0; bit < BAL_PROPERTY_COUNT; bit++) {
        self->names[bit] = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, "margin-start",
                                        4, "max-width-chars", 1, "hexpand", TRUE, NULL);
        self->checks[bit] = g_object_new(GTK_TYPE_CHECK_BUTTON, "child", self->names[bit], NULL);
        g_signal_connect_swapped(self->checks[bit], "toggled", G_CALLBACK(on_toggled), self);
        gtk_grid_attach(self->grid, GTK_WIDGET(self->checks[bit]), bit / (BAL_PROPERTY_COUNT / 2),
                        bit % (BAL_PROPERTY_COUNT / 2), 1, 1);
    }
}
