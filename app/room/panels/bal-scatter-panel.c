#include "bal-scatter-panel.h"

#include "bal-cell-commands.h"
#include "bal-controls.h"

struct _BalScatterPanel {
    BalPanel parent_instance;

    BalScatterTries tries;
    GtkSpinButton *density;
    GtkWidget *note;
};

G_DEFINE_FINAL_TYPE(BalScatterPanel, bal_scatter_panel, BAL_TYPE_PANEL)

void bal_scatter_panel_scatter(BalScatterPanel *self, BalEditor *editor)
{
    gtk_spin_button_update(self->density);
    bal_scatter_stamp(editor, &self->tries, gtk_spin_button_get_value_as_int(self->density), g_random_int());
}

static void bal_scatter_panel_update(BalPanel *panel, BalEditor *editor)
{
    gtk_widget_set_visible(BAL_SCATTER_PANEL(panel)->note,
                           bal_editor_get_project(editor)->play.style == BAL_STYLE_PLATFORMS);
}

static void bal_scatter_panel_finalize(GObject *object)
{
    bal_scatter_tries_clear(&BAL_SCATTER_PANEL(object)->tries);
    G_OBJECT_CLASS(bal_scatter_panel_parent_class)->finalize(object);
}

static void bal_scatter_panel_class_init(BalScatterPanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = bal_scatter_panel_finalize;
    BAL_PANEL_CLASS(klass)->update = bal_scatter_panel_update;
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("room/panels/bal-scatter-panel"));
    gtk_widget_class_bind_template_child(widget_class, BalScatterPanel, density);
    gtk_widget_class_bind_template_child(widget_class, BalScatterPanel, note);
}

static void bal_scatter_panel_init(BalScatterPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
