#include "bal-memory-page.h"

#include "bal-bank-panel.h"
#include "bal-budget-view.h"
#include "bal-colour-button.h"
#include "bal-controls.h"
#include "bal-packing-panel.h"
#include "bal-reserved-panel.h"
#include "bal-room-ranking.h"
#include "bal-table-panel.h"
#include "bal-trade-off-panel.h"
#include "bal-video-panel.h"

#include <glib/gi18n.h>

enum { SWATCH_SIZE = 12 };

struct _BalMemoryPage {
    BalPanel parent_instance;

    GtkLabel *total, *outlook, *other_memories;
    GtkStackPage *banks, *video;
    BalMemoryBar *bar;
    GtkFlowBox *legend;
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

static void bal_memory_page_update(BalPanel *panel, BalEditor *editor)
{
    BalMemoryPage *self = BAL_MEMORY_PAGE(panel);
    const BalPlan *plan = bal_planner_get_plan(bal_editor_get_planner(editor));
    const GError *error = bal_planner_get_error(bal_editor_get_planner(editor));
    gboolean has_vdp = bal_editor_get_project(editor)->machine->video_bytes > 0;
    gtk_stack_page_set_visible(self->video, has_vdp);
    gtk_stack_page_set_visible(self->banks, !has_vdp);
    if (plan)
        show_budget(self, plan);
    if (error)
        bal_label_printf(self->outlook, _("Cannot be exported: %s"), error->message);
    gtk_widget_set_visible(GTK_WIDGET(self->total), plan || !error);
    gboolean is_over = plan && bal_plan_get_budget(plan)->total > bal_plan_get_budget(plan)->limit;
    bal_widget_set_css_class(self->total, "error", is_over);
    bal_widget_set_css_class(self->outlook, "error", is_over || error);
}

static void bal_memory_page_class_init(BalMemoryPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    BAL_PANEL_CLASS(klass)->update = bal_memory_page_update;

    g_type_ensure(BAL_TYPE_MEMORY_BAR);
    g_type_ensure(BAL_TYPE_PACKING_PANEL);
    g_type_ensure(BAL_TYPE_RESERVED_PANEL);
    g_type_ensure(BAL_TYPE_ROOM_RANKING);
    g_type_ensure(BAL_TYPE_BANK_PANEL);
    g_type_ensure(BAL_TYPE_TABLE_PANEL);
    g_type_ensure(BAL_TYPE_TRADE_OFF_PANEL);
    g_type_ensure(BAL_TYPE_VIDEO_PANEL);
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("memory/bal-memory-page"));
    gtk_widget_class_bind_template_child(widget_class, BalMemoryPage, total);
    gtk_widget_class_bind_template_child(widget_class, BalMemoryPage, outlook);
    gtk_widget_class_bind_template_child(widget_class, BalMemoryPage, other_memories);
    gtk_widget_class_bind_template_child(widget_class, BalMemoryPage, banks);
    gtk_widget_class_bind_template_child(widget_class, BalMemoryPage, video);
    gtk_widget_class_bind_template_child(widget_class, BalMemoryPage, bar);
    gtk_widget_class_bind_template_child(widget_class, BalMemoryPage, legend);
}

static void bal_memory_page_init(BalMemoryPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_flow_box_set_max_children_per_line(self->legend, BAL_PART_COUNT);
    for (int part = 0; part < BAL_PART_COUNT; part++) {
        GtkBox *key = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
        self->figures[part] = g_object_new(GTK_TYPE_LABEL, "css-classes", (const char *[]){"heading", NULL}, NULL);
        gtk_box_append(key, bal_swatch_new(bal_part_get_rgb(part), SWATCH_SIZE));
        gtk_box_append(key, gtk_label_new(bal_part_get_title(part)));
        gtk_box_append(key, GTK_WIDGET(self->figures[part]));
        gtk_flow_box_append(self->legend,
                            g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", key, "focusable", FALSE, NULL));
    }
}
