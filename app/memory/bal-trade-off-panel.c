#include "bal-trade-off-panel.h"

#include "bal-budget.h"
#include "bal-chart.h"
#include "bal-controls.h"
#include "bal-encoding-titles.h"
#include "bal-trade-off.h"

#include <glib/gi18n.h>

struct _BalTradeOffPanel {
    BalPanel parent_instance;

    const BalProject *project; /* that the points are of */
    GArray *found;             /* of BalTradeOff: with the project's free scratch, and then with all that can be used */
    BalTradeOff last;
    gboolean finished;
    GCancellable *search;

    BalChart *chart;
    GtkLabel *present, *time;
    GtkWidget *spinner, *aside_key;
};

G_DEFINE_FINAL_TYPE(BalTradeOffPanel, bal_trade_off_panel, BAL_TYPE_PANEL)

typedef struct {
    const BalProject *project;
    BalPlan *earlier; /* or NULL */
    BalTradeOff trade_off;
} Step;

static void free_step(gpointer data)
{
    Step *step = data;
    bal_value_unref(step->project);
    g_clear_pointer(&step->earlier, bal_plan_unref);
    g_free(step);
}

static void step_in_thread(GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
    Step *step = data;
    g_task_return_boolean(task, bal_trade_off_step(&step->trade_off, step->project, step->earlier, cancellable));
}

/* More scratch is only worth offering where it does better. */
static gboolean is_news(BalTradeOffPanel *self, const BalTradeOff *trade_off)
{
    for (guint i = 0; i < self->found->len; i++) {
        const BalTradeOff *known = &g_array_index(self->found, BalTradeOff, i);
        if (known->bytes <= trade_off->bytes && known->slowest_tstates <= trade_off->slowest_tstates)
            return FALSE;
    }
    return TRUE;
}

/* A line grows ever faster, so its earlier points that are no smaller than the new one have no use. */
static void add_point(BalTradeOffPanel *self, const BalTradeOff *trade_off)
{
    while (self->found->len > 0) {
        const BalTradeOff *slower = &g_array_index(self->found, BalTradeOff, self->found->len - 1);
        if (slower->free_scratch != trade_off->free_scratch || slower->bytes < trade_off->bytes)
            break;
        g_array_set_size(self->found, self->found->len - 1);
    }
    g_array_append_vals(self->found, trade_off, 1);
}

static void on_stepped(GObject *unused, GAsyncResult *result, gpointer data)
{
    /* The panel cancels its search before it goes, so `data` is only safe past this line. */
    if (g_cancellable_is_cancelled(g_task_get_cancellable(G_TASK(result))))
        return;
    BalTradeOffPanel *self = data;
    const Step *step = g_task_get_task_data(G_TASK(result));
    g_clear_object(&self->search);
    if (g_task_propagate_boolean(G_TASK(result), NULL) && is_news(self, &step->trade_off)) {
        self->last = step->trade_off;
        add_point(self, &self->last);
    } else {
        /* A work area is the export's own, so there is nothing to lend. */
        self->finished = self->last.free_scratch >= BAL_MOST_SCRATCH || self->project->settings->packs_all;
        self->last = (BalTradeOff){.free_scratch = BAL_MOST_SCRATCH};
    }
    bal_panel_update(self);
}

static void stop_search(BalTradeOffPanel *self)
{
    g_cancellable_cancel(self->search);
    g_clear_object(&self->search);
}

static void keep_searching(BalTradeOffPanel *self, const BalProject *project, BalPlan *earlier)
{
    if (!self->project || !bal_trade_offs_alike(self->project, project)) {
        stop_search(self);
        bal_value_set(&self->project, project);
        g_array_set_size(self->found, 0);
        self->last = (BalTradeOff){.free_scratch = project->settings->free_scratch};
        self->finished = FALSE;
    }
    if (self->search || self->finished)
        return;
    const Step step = {bal_value_ref(self->project), earlier ? bal_plan_ref(earlier) : NULL, self->last};
    self->search = g_cancellable_new();
    g_autoptr(GTask) task = g_task_new(NULL, self->search, on_stepped, self);
    g_task_set_task_data(task, g_memdup2(&step, sizeof step), free_step);
    g_task_run_in_thread(task, step_in_thread);
}

static double get_milliseconds(BalTradeOffPanel *self, const BalTradeOff *trade_off)
{
    const BalProject *project = bal_editor_get_project(bal_panel_get_editor(self));
    return bal_machine_get_milliseconds(project->machine, trade_off->slowest_tstates);
}

static BalChartPoint place(BalTradeOffPanel *self, const BalTradeOff *trade_off)
{
    return (BalChartPoint){get_milliseconds(self, trade_off), trade_off->bytes,
                           trade_off->free_scratch != self->project->settings->free_scratch, NULL};
}

static char *describe(BalTradeOffPanel *self, const char *format, const BalTradeOff *trade_off)
{
    g_autofree char *bytes = bal_format_count(trade_off->bytes);
    return g_strdup_printf(format, bytes, get_milliseconds(self, trade_off),
                           bal_encoding_get_title(trade_off->encoding));
}

static void bal_trade_off_panel_update(BalPanel *panel, BalEditor *editor)
{
    BalTradeOffPanel *self = BAL_TRADE_OFF_PANEL(panel);
    BalPlan *plan = bal_planner_get_plan(bal_editor_get_planner(editor));
    keep_searching(self, bal_editor_get_project(editor), plan);

    int count = (int)self->found->len;
    g_autofree BalChartPoint *points = g_new0(BalChartPoint, count + 1);
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < count; i++) {
        const BalTradeOff *trade_off = &g_array_index(self->found, BalTradeOff, i);
        points[i] = place(self, trade_off);
        g_ptr_array_add(texts, describe(self,
                                        points[i].is_aside
                                            ? _("Use spare memory for %s bytes and %.1f ms, with the encoding “%s”")
                                            : _("Choose %s bytes and %.1f ms, with the encoding “%s”"),
                                        trade_off));
        points[i].description = texts->pdata[i];
    }

    if (plan) {
        BalTradeOff present = bal_plan_get_trade_off(plan);
        g_autofree char *text = describe(self, _("Now %s bytes and %.1f ms"), &present);
        bal_label_printf(self->present, "%s", text);
        g_autofree char *time = bal_plan_describe_time(plan);
        bal_label_printf(self->time, "%s", time);
        points[count] = place(self, &present);
    }
    bal_chart_show(self->chart, points, count, plan ? &points[count] : NULL);
    gtk_widget_set_visible(self->aside_key, count > 0 && points[count - 1].is_aside);
    gtk_widget_set_visible(self->spinner, !self->finished);
}

static void on_picked(BalTradeOffPanel *self, int index)
{
    BalEditor *editor = bal_panel_get_editor(self);
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    bal_trade_off_adopt(&g_array_index(self->found, BalTradeOff, index), draft);
    bal_editor_apply(editor, draft, _("Change Packing"));
}

static void bal_trade_off_panel_unmap(GtkWidget *widget)
{
    stop_search(BAL_TRADE_OFF_PANEL(widget));
    GTK_WIDGET_CLASS(bal_trade_off_panel_parent_class)->unmap(widget);
}

static void bal_trade_off_panel_finalize(GObject *object)
{
    BalTradeOffPanel *self = BAL_TRADE_OFF_PANEL(object);
    stop_search(self);
    bal_value_unref(self->project);
    g_array_unref(self->found);
    G_OBJECT_CLASS(bal_trade_off_panel_parent_class)->finalize(object);
}

static void bal_trade_off_panel_class_init(BalTradeOffPanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = bal_trade_off_panel_finalize;
    widget_class->unmap = bal_trade_off_panel_unmap;
    BAL_PANEL_CLASS(klass)->update = bal_trade_off_panel_update;

    g_type_ensure(BAL_TYPE_CHART);
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("memory/bal-trade-off-panel"));
    gtk_widget_class_bind_template_child(widget_class, BalTradeOffPanel, chart);
    gtk_widget_class_bind_template_child(widget_class, BalTradeOffPanel, present);
    gtk_widget_class_bind_template_child(widget_class, BalTradeOffPanel, time);
    gtk_widget_class_bind_template_child(widget_class, BalTradeOffPanel, spinner);
    gtk_widget_class_bind_template_child(widget_class, BalTradeOffPanel, aside_key);
    gtk_widget_class_bind_template_callback(widget_class, on_picked);
}

static void bal_trade_off_panel_init(BalTradeOffPanel *self)
{
    self->found = g_array_new(FALSE, FALSE, sizeof(BalTradeOff));
    gtk_widget_init_template(GTK_WIDGET(self));
}
