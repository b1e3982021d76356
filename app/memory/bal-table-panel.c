#include "bal-table-panel.h"

#include "bal-budget.h"
#include "bal-controls.h"
#include "bal-technique-forms.h"

#include <glib/gi18n.h>

struct _BalTablePanel {
    BalPanel parent_instance;

    AdwBin *room_table, *tile_storage, *extras;
    GtkLabel *saving;
};

G_DEFINE_FINAL_TYPE(BalTablePanel, bal_table_panel, BAL_TYPE_PANEL)

static void bal_table_panel_update(BalPanel *panel, BalEditor *editor)
{
    GtkLabel *label = BAL_TABLE_PANEL(panel)->saving;
    const BalPlan *plan = bal_planner_get_plan(bal_editor_get_planner(editor));
    int saved = plan ? bal_plan_get_budget(plan)->saved_by_sharing : 0;
    gboolean has_vdp = bal_editor_get_project(editor)->machine->video_bytes > 0;
    gtk_widget_set_visible(GTK_WIDGET(BAL_TABLE_PANEL(panel)->tile_storage), !has_vdp);
    if (has_vdp)
        bal_label_printf(label, "%s", _("They are stored just as the video chip needs them."));
    else if (saved)
        bal_label_printf(label, ngettext("Sharing saves %d byte.", "Sharing saves %d bytes.", saved), saved);
    else if (plan && bal_plan_get_project(plan)->techniques.shares_cells)
        bal_label_printf(label, "%s",
                         _("The tiles stay whole. To share cells, Fast Drawing must be off, and the tiles must have at "
                           "most 256 different cells, with many repeated."));
    else
        bal_label_printf(label, "%s", _("An 8 × 8 cell that several tiles have in common is stored only once."));
}

static void bal_table_panel_class_init(BalTablePanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    BAL_PANEL_CLASS(klass)->update = bal_table_panel_update;
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("memory/bal-table-panel"));
    gtk_widget_class_bind_template_child(widget_class, BalTablePanel, room_table);
    gtk_widget_class_bind_template_child(widget_class, BalTablePanel, tile_storage);
    gtk_widget_class_bind_template_child(widget_class, BalTablePanel, saving);
    gtk_widget_class_bind_template_child(widget_class, BalTablePanel, extras);
}

static void bal_table_panel_init(BalTablePanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    adw_bin_set_child(self->room_table, bal_form_new(&bal_room_table_form, 0));
    adw_bin_set_child(self->tile_storage, bal_form_new(&bal_tile_storage_form, 0));
    adw_bin_set_child(self->extras, bal_form_new(&bal_extras_form, 0));
}
