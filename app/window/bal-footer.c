#include "bal-footer.h"

#include "bal-budget-view.h"
#include "bal-colour-button.h"
#include "bal-controls.h"
#include "bal-problems-button.h"

#include <glib/gi18n.h>

enum { SWATCH_SIZE = 12, BYTES_COLUMN = 2 };

struct _BalFooter {
    BalPanel parent_instance;

    BalPlan *shown; /* whose budget the labels give, or NULL */

    BalMemoryBar *bar;
    GtkLabel *summary, *progress;
    GtkGrid *legend;
    GtkSpinButton *limit;
};

G_DEFINE_FINAL_TYPE(BalFooter, bal_footer, BAL_TYPE_PANEL)

static void show_budget(BalFooter *self, const BalBudget *budget)
{
    for (int part = 0; part < BAL_PART_COUNT; part++) {
        g_autofree char *bytes = bal_format_count(budget->parts[part]);
        bal_label_printf(GTK_LABEL(gtk_grid_get_child_at(self->legend, BYTES_COLUMN, part)), "%s", bytes);
    }
    bal_memory_bar_show_budget(self->bar, budget);

    g_autofree char *total = bal_format_count(budget->total);
    g_autofree char *limit = bal_format_count(budget->limit);
    g_autofree char *excess = bal_format_count(budget->total - budget->limit);
    if (budget->total > budget->limit)
        bal_label_printf(self->summary, _("%s of %s bytes: %s too many"), total, limit, excess);
    else
        bal_label_printf(self->summary,
                         ngettext("%s of %s bytes · about %d more room fits",
                                  "%s of %s bytes · about %d more rooms fit", budget->more_rooms),
                         total, limit, budget->more_rooms);
}

static void bal_footer_update(BalPanel *panel, BalEditor *editor)
{
    BalFooter *self = BAL_FOOTER(panel);
    BalPlan *plan = bal_planner_get_plan(bal_editor_get_planner(editor));
    const GError *error = bal_planner_get_error(bal_editor_get_planner(editor));
    const BalBudget *budget = plan ? bal_plan_get_budget(plan) : NULL;
    if (error)
        bal_label_printf(self->summary, _("Cannot be exported: %s"), error->message);
    else if (plan && plan != self->shown)
        show_budget(self, budget);
    g_clear_pointer(&self->shown, bal_plan_unref);
    self->shown = plan && !error ? bal_plan_ref(plan) : NULL;
    bal_widget_set_css_class(self->summary, "error", error || (budget && budget->total > budget->limit));

    int percent = bal_planner_get_percent(bal_editor_get_planner(editor));
    gtk_widget_set_visible(GTK_WIDGET(self->progress), percent >= 0);
    bal_label_printf(self->progress, _("Packing… %d%%"), percent);

    bal_spin_show(self->limit, bal_editor_get_project(editor)->settings->memory_limit, 1, BAL_MAX_MEMORY_LIMIT);
}

static void on_limit_changed(BalFooter *self)
{
    if (!bal_panel_is_listening(self))
        return;
    BalEditor *editor = bal_panel_get_editor(self);
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    bal_project_edit_settings(draft)->memory_limit = gtk_spin_button_get_value_as_int(self->limit);
    bal_editor_apply_in_gesture(editor, draft, _("Change Memory Limit"), bal_control_get_gesture(self->limit));
}

static void bal_footer_finalize(GObject *object)
{
    g_clear_pointer(&BAL_FOOTER(object)->shown, bal_plan_unref);
    G_OBJECT_CLASS(bal_footer_parent_class)->finalize(object);
}

static void bal_footer_class_init(BalFooterClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = bal_footer_finalize;
    BAL_PANEL_CLASS(klass)->update = bal_footer_update;

    g_type_ensure(BAL_TYPE_MEMORY_BAR);
    g_type_ensure(BAL_TYPE_PROBLEMS_BUTTON);
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("window/bal-footer"));
    gtk_widget_class_bind_template_child(widget_class, BalFooter, bar);
    gtk_widget_class_bind_template_child(widget_class, BalFooter, summary);
    gtk_widget_class_bind_template_child(widget_class, BalFooter, progress);
    gtk_widget_class_bind_template_child(widget_class, BalFooter, legend);
    gtk_widget_class_bind_template_child(widget_class, BalFooter, limit);
    gtk_widget_class_bind_template_callback(widget_class, on_limit_changed);
}

static void bal_footer_init(BalFooter *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_spin_button_set_increments(self->limit, 256, 1024);
    for (int part = 0; part < BAL_PART_COUNT; part++) {
        GtkWidget *title =
            g_object_new(GTK_TYPE_LABEL, "label", bal_part_get_title(part), "xalign", 0.0, "hexpand", TRUE, NULL);
        gtk_grid_attach(self->legend, bal_swatch_new(bal_part_get_rgb(part), SWATCH_SIZE), 0, part, 1, 1);
        gtk_grid_attach(self->legend, title, 1, part, 1, 1);
        gtk_grid_attach(self->legend, g_object_new(GTK_TYPE_LABEL, "xalign", 1.0, NULL), BYTES_COLUMN, part, 1, 1);
    }
}
