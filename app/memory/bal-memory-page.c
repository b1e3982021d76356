#include "bal-memory-page.h"

#include "bal-advice-list.h"
#include "bal-bank-panel.h"
#include "bal-budget-view.h"
#include "bal-colour-button.h"
#include "bal-controls.h"
#include "bal-cost-list.h"
#include "bal-engine-panel.h"
#include "bal-engine-table.h"
#include "bal-map-panel.h"
#include "bal-packing-panel.h"
#include "bal-room-ranking.h"
#include "bal-table-panel.h"
#include "bal-trade-off-panel.h"
#include "bal-video-panel.h"

#include <glib/gi18n.h>

enum { SWATCH_SIZE = 12 };

struct _BalMemoryPage {
    BalPanel parent_instance;

    BalAdviser *adviser;
    int part; /* whose assets are listed, or BAL_EVERY_PART */

    GtkLabel *total, *outlook, *other_memories, *packing_saving;
    GtkSwitch *packs_all;
    GtkStack *views;
    BalCostList *costs;
    BalAdviceList *advice;
    GtkStackPage *banks, *video, *engine;
    BalMemoryBar *bar;
    GtkFlowBox *legend;
    GtkToggleButton *keys[BAL_PART_COUNT];
    GtkLabel *figures[BAL_PART_COUNT];
};

G_DEFINE_FINAL_TYPE(BalMemoryPage, bal_memory_page, BAL_TYPE_PANEL)

static void show_other_memories(BalMemoryPage *self, const BalBudget *budget)
{
    g_autofree char *ram = bal_format_count(budget->ram_bytes);
    g_autofree char *video = bal_format_count(budget->video_bytes);
    g_autofree char *limit = bal_format_count(budget->video_limit);
    gtk_widget_set_visible(GTK_WIDGET(self->other_memories), budget->is_in_rom);
    bal_label_printf(self->other_memories, _("RAM: %s bytes · Video memory: %s of %s, on a machine with %d KB"), ram,
                     video, limit, budget->video_needed / 1024);
}

static void show_budget(BalMemoryPage *self, const BalPlan *plan)
{
    const BalBudget *budget = bal_plan_get_budget(plan);
    bal_memory_bar_show_budget(self->bar, budget);
    show_other_memories(self, budget);
    for (int part = 0; part < BAL_PART_COUNT; part++) {
        g_autofree char *bytes = bal_format_count(budget->parts[part]);
        bal_label_printf(self->figures[part], "%s", bytes);
        gtk_widget_set_visible(GTK_WIDGET(gtk_flow_box_get_child_at_index(self->legend, part)),
                               budget->parts[part] > 0);
    }

    g_autofree char *total = bal_format_count(budget->total);
    g_autofree char *limit = bal_format_count(budget->limit);
    g_autofree char *margin = bal_format_count(ABS(budget->limit - budget->total));
    g_autofree char *advice = bal_plan_advise(plan);
    bal_label_printf(self->total, budget->is_in_rom ? _("%s of %s bytes of ROM") : _("%s of %s bytes"), total, limit);
    if (budget->total > budget->limit)
        bal_label_printf(self->outlook, _("%s too many. %s"), margin, advice);
    else
        bal_label_printf(
            self->outlook,
            ngettext("%s free. About %d more room fits.", "%s free. About %d more rooms fit.", budget->more_rooms),
            margin, budget->more_rooms);
}

static void show_advice(BalMemoryPage *self)
{
    bal_advice_list_show(self->advice, self->adviser);
    int saved = 0;
    gboolean is_known = bal_adviser_get_packing_saving(self->adviser, &saved);
    gboolean is_on = is_known && bal_adviser_get_project(self->adviser)->settings->packs_all;
    g_autofree char *bytes = bal_format_bytes(ABS(saved));
    if (!is_known || saved == 0)
        bal_label_printf(self->packing_saving, "%s", is_known ? _("Saves nothing yet") : "");
    else if (saved > 0)
        bal_label_printf(self->packing_saving, is_on ? _("Saves %s") : _("Would save %s"), bytes);
    else
        bal_label_printf(self->packing_saving, is_on ? _("Costs %s for now") : _("Would cost %s"), bytes);
}

static void on_packing_switched(BalMemoryPage *self)
{
    if (!bal_panel_is_listening(self))
        return;
    BalEditor *editor = bal_panel_get_editor(self);
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    bal_project_edit_settings(draft)->packs_all = gtk_switch_get_active(self->packs_all);
    bal_editor_apply(editor, draft, _("Change Packing"));
}

/* Choosing the part that is listed already goes back to all of them. */
static void choose_part(BalMemoryPage *self, int part)
{
    gboolean is_listed = part == self->part && g_str_equal(gtk_stack_get_visible_child_name(self->views), "assets");
    self->part = is_listed ? BAL_EVERY_PART : part;
    for (int key = 0; key < BAL_PART_COUNT; key++)
        gtk_toggle_button_set_active(self->keys[key], key == self->part);
    gtk_stack_set_visible_child_name(self->views, "assets");
    bal_cost_list_set_part(self->costs, self->part);
}

static void show_all(BalMemoryPage *self)
{
    choose_part(self, BAL_EVERY_PART);
}

static void on_key_clicked(BalMemoryPage *self, GtkWidget *key)
{
    choose_part(self, gtk_flow_box_child_get_index(GTK_FLOW_BOX_CHILD(gtk_widget_get_parent(key))));
}

static void bal_memory_page_update(BalPanel *panel, BalEditor *editor)
{
    BalMemoryPage *self = BAL_MEMORY_PAGE(panel);
    const BalProject *project = bal_editor_get_project(editor);
    BalPlan *plan = bal_planner_get_plan(bal_editor_get_planner(editor));
    const GError *error = bal_planner_get_error(bal_editor_get_planner(editor));
    gboolean has_vdp = project->machine->video_bytes > 0;
    gtk_stack_page_set_visible(self->video, has_vdp);
    gtk_stack_page_set_visible(self->banks, !has_vdp);
    const BalEngine *engine = bal_project_get_engine(project);
    gtk_stack_page_set_visible(self->engine, engine && engine->weigh);
    if (plan)
        show_budget(self, plan);
    if (error)
        bal_label_printf(self->outlook, _("Cannot be exported: %s"), error->message);
    gtk_widget_set_visible(GTK_WIDGET(self->total), plan || !error);
    gboolean is_over = plan && bal_plan_get_budget(plan)->total > bal_plan_get_budget(plan)->limit;
    bal_widget_set_css_class(self->total, "error", is_over);
    bal_widget_set_css_class(self->outlook, "error", is_over || error);

    gtk_switch_set_active(self->packs_all, project->settings->packs_all);
    bal_adviser_follow(self->adviser, plan && bal_plan_get_project(plan) == project ? plan : NULL);
    show_advice(self);
}

static void bal_memory_page_unmap(GtkWidget *widget)
{
    BalAdviser *adviser = BAL_MEMORY_PAGE(widget)->adviser;
    if (bal_adviser_is_busy(adviser))
        bal_adviser_follow(adviser, NULL);
    GTK_WIDGET_CLASS(bal_memory_page_parent_class)->unmap(widget);
}

static void bal_memory_page_finalize(GObject *object)
{
    g_object_unref(BAL_MEMORY_PAGE(object)->adviser);
    G_OBJECT_CLASS(bal_memory_page_parent_class)->finalize(object);
}

static void bal_memory_page_class_init(BalMemoryPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = bal_memory_page_finalize;
    widget_class->unmap = bal_memory_page_unmap;
    BAL_PANEL_CLASS(klass)->update = bal_memory_page_update;

    g_type_ensure(BAL_TYPE_ADVICE_LIST);
    g_type_ensure(BAL_TYPE_COST_LIST);
    g_type_ensure(BAL_TYPE_MAP_PANEL);
    g_type_ensure(BAL_TYPE_MEMORY_BAR);
    g_type_ensure(BAL_TYPE_PACKING_PANEL);
    g_type_ensure(BAL_TYPE_ROOM_RANKING);
    g_type_ensure(BAL_TYPE_BANK_PANEL);
    g_type_ensure(BAL_TYPE_ENGINE_PANEL);
    g_type_ensure(BAL_TYPE_TABLE_PANEL);
    g_type_ensure(BAL_TYPE_TRADE_OFF_PANEL);
    g_type_ensure(BAL_TYPE_VIDEO_PANEL);
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("memory/bal-memory-page"));
    gtk_widget_class_bind_template_child(widget_class, BalMemoryPage, total);
    gtk_widget_class_bind_template_child(widget_class, BalMemoryPage, outlook);
    gtk_widget_class_bind_template_child(widget_class, BalMemoryPage, other_memories);
    gtk_widget_class_bind_template_child(widget_class, BalMemoryPage, banks);
    gtk_widget_class_bind_template_child(widget_class, BalMemoryPage, video);
    gtk_widget_class_bind_template_child(widget_class, BalMemoryPage, engine);
    gtk_widget_class_bind_template_child(widget_class, BalMemoryPage, bar);
    gtk_widget_class_bind_template_child(widget_class, BalMemoryPage, legend);
    gtk_widget_class_bind_template_child(widget_class, BalMemoryPage, packing_saving);
    gtk_widget_class_bind_template_child(widget_class, BalMemoryPage, packs_all);
    gtk_widget_class_bind_template_child(widget_class, BalMemoryPage, views);
    gtk_widget_class_bind_template_child(widget_class, BalMemoryPage, costs);
    gtk_widget_class_bind_template_child(widget_class, BalMemoryPage, advice);
    gtk_widget_class_bind_template_callback(widget_class, choose_part);
    gtk_widget_class_bind_template_callback(widget_class, show_all);
    gtk_widget_class_bind_template_callback(widget_class, on_packing_switched);
}

static void bal_memory_page_init(BalMemoryPage *self)
{
    self->part = BAL_EVERY_PART;
    self->adviser = bal_adviser_new();
    g_signal_connect_object(self->adviser, "changed", G_CALLBACK(show_advice), self, G_CONNECT_SWAPPED);
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self->bar), "pointer");
    gtk_flow_box_set_max_children_per_line(self->legend, BAL_PART_COUNT);
    for (int part = 0; part < BAL_PART_COUNT; part++) {
        GtkBox *key = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
        self->figures[part] = g_object_new(GTK_TYPE_LABEL, "css-classes", (const char *[]){"heading", NULL}, NULL);
        gtk_box_append(key, bal_swatch_new(bal_part_get_rgb(part), SWATCH_SIZE));
        gtk_box_append(key, gtk_label_new(bal_part_get_title(part)));
        gtk_box_append(key, GTK_WIDGET(self->figures[part]));
        GtkWidget *button =
            g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", key, "has-frame", FALSE, "halign", GTK_ALIGN_START, NULL);
        self->keys[part] = GTK_TOGGLE_BUTTON(button);
        g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_key_clicked), self);
        g_autofree char *name = g_strdup_printf(_("List only: %s"), bal_part_get_title(part));
        bal_widget_set_name(button, name);
        gtk_flow_box_append(self->legend,
                            g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", button, "focusable", FALSE, NULL));
    }
}
