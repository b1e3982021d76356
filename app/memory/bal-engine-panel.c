#include "bal-engine-panel.h"

#include "bal-controls.h"
#include "bal-engine-rules.h"
#include "bal-engine-table.h"

#include <glib/gi18n.h>

struct _BalEnginePanel {
    BalPanel parent_instance;

    const BalProject *shown;

    GtkLabel *total;
    AdwBin *table;
};

G_DEFINE_FINAL_TYPE(BalEnginePanel, bal_engine_panel, BAL_TYPE_PANEL)

static void add_row(GtkGrid *grid, int row, const BalEngineCost *cost, int total)
{
    g_autofree char *bytes = bal_format_count(cost->bytes);
    GtkWidget *share = g_object_new(GTK_TYPE_PROGRESS_BAR, "fraction", (double)cost->bytes / MAX(total, 1), "hexpand",
                                    TRUE, "valign", GTK_ALIGN_CENTER, NULL);
    bal_widget_set_name(share, cost->title);
    gtk_grid_attach(grid, g_object_new(GTK_TYPE_LABEL, "label", cost->title, "xalign", 0.0, NULL), 0, row, 1, 1);
    gtk_grid_attach(grid,
                    g_object_new(GTK_TYPE_LABEL, "label", bytes, "xalign", 1.0, "css-classes",
                                 (const char *[]){"numeric", NULL}, NULL),
                    1, row, 1, 1);
    gtk_grid_attach(grid, share, 2, row, 1, 1);
}

static void bal_engine_panel_update(BalPanel *panel, BalEditor *editor)
{
    BalEnginePanel *self = BAL_ENGINE_PANEL(panel);
    const BalProject *project = bal_editor_get_project(editor);
    if (!bal_project_get_engine(project) || !bal_value_set(&self->shown, project))
        return;
    g_autoptr(GArray) costs = bal_project_weigh_for_engine(project);
    int total = 0;
    for (guint i = 0; i < costs->len; i++)
        total += g_array_index(costs, BalEngineCost, i).bytes;
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 8, "column-spacing", 18, NULL);
    for (guint i = 0; i < costs->len; i++)
        add_row(grid, (int)i, &g_array_index(costs, BalEngineCost, i), total);
    adw_bin_set_child(self->table, GTK_WIDGET(grid));
    g_autofree char *bytes = bal_format_count(total);
    bal_label_printf(self->total, _("%s bytes, as %s stores them"), bytes, bal_project_get_engine(project)->title);
}

static void bal_engine_panel_finalize(GObject *object)
{
    bal_value_unref(BAL_ENGINE_PANEL(object)->shown);
    G_OBJECT_CLASS(bal_engine_panel_parent_class)->finalize(object);
}

static void bal_engine_panel_class_init(BalEnginePanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = bal_engine_panel_finalize;
    BAL_PANEL_CLASS(klass)->update = bal_engine_panel_update;
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("memory/bal-engine-panel"));
    gtk_widget_class_bind_template_child(widget_class, BalEnginePanel, total);
    gtk_widget_class_bind_template_child(widget_class, BalEnginePanel, table);
}

static void bal_engine_panel_init(BalEnginePanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
