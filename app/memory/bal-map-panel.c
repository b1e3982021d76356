#include "bal-map-panel.h"

#include "bal-address-map.h"
#include "bal-banking.h"
#include "bal-budget-view.h"
#include "bal-controls.h"
#include "bal-reserved-panel.h"

#include <glib/gi18n.h>

enum { END_OF_MEMORY = 0x10000 };

struct _BalMapPanel {
    BalPanel parent_instance;

    BalPlan *plan;

    GtkBox *main_memory, *banks;
};

G_DEFINE_FINAL_TYPE(BalMapPanel, bal_map_panel, BAL_TYPE_PANEL)

static guint32 get_rgb(const BalMemoryRegion *region)
{
    switch (region->kind) {
    case BAL_MEMORY_SYSTEM:
        return 0x77767b;
    case BAL_MEMORY_SCREEN:
        return 0x218787;
    case BAL_MEMORY_STACK:
        return 0xcdab8f;
    case BAL_MEMORY_PROGRAM:
        return 0x9141ac;
    default:
        return bal_part_get_rgb(region->part);
    }
}

static void add_free(GArray *stretches, int from, int to)
{
    if (to > from)
        g_array_append_vals(stretches, &(BalStretch){_("Free"), from, to - from, .is_free = TRUE}, 1);
}

static void add_map(BalMapPanel *self, GtkBox *box, const char *title, int bank)
{
    int count = 0;
    const BalMemoryRegion *regions = bal_plan_get_regions(self->plan, &count);
    g_autoptr(GArray) stretches = g_array_new(FALSE, FALSE, sizeof(BalStretch));
    int next = bank == BAL_NO_BANK ? 0 : BAL_BANK_ADDRESS;
    for (const BalMemoryRegion *region = regions; region < regions + count; region++) {
        if (region->bank != bank)
            continue;
        add_free(stretches, next, region->address);
        const BalStretch stretch = {*region->title ? region->title : bal_part_get_title(region->part), region->address,
                                    region->size, get_rgb(region), .overlaps = region->overlaps};
        g_array_append_val(stretches, stretch);
        next = MAX(next, region->address + region->size);
    }
    add_free(stretches, next, END_OF_MEMORY);

    GtkWidget *map = bal_address_map_new((const BalStretch *)stretches->data, (int)stretches->len, END_OF_MEMORY);
    gtk_widget_set_vexpand(map, bank == BAL_NO_BANK);
    gtk_widget_add_css_class(map, "card");
    gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "height-request", 30, "css-classes",
                                     (const char *[]){"heading", NULL}, NULL));
    gtk_box_append(box, map);
}

static void empty_box(GtkBox *box)
{
    while (gtk_widget_get_first_child(GTK_WIDGET(box)))
        gtk_box_remove(box, gtk_widget_get_first_child(GTK_WIDGET(box)));
}

static gboolean fills_bank(const BalPlan *plan, int bank)
{
    int count = 0;
    const BalMemoryRegion *regions = bal_plan_get_regions(plan, &count);
    while (count > 0 && regions[count - 1].bank != bank)
        count--;
    return count > 0;
}

static void bal_map_panel_update(BalPanel *panel, BalEditor *editor)
{
    BalMapPanel *self = BAL_MAP_PANEL(panel);
    BalPlan *plan = bal_planner_get_plan(bal_editor_get_planner(editor));
    if (!plan || plan == self->plan)
        return;
    g_clear_pointer(&self->plan, bal_plan_unref);
    self->plan = bal_plan_ref(plan);
    empty_box(self->main_memory);
    empty_box(self->banks);
    add_map(self, self->main_memory, _("Main Memory"), BAL_NO_BANK);
    for (int bank = 0; bank < BAL_BANK_COUNT; bank++) {
        g_autofree char *title = g_strdup_printf(_("Bank %d"), bank);
        if (bal_plan_get_budget(plan)->open_banks >> bank & 1 || fills_bank(plan, bank))
            add_map(self, self->banks, title, bank);
    }
}

static void bal_map_panel_finalize(GObject *object)
{
    g_clear_pointer(&BAL_MAP_PANEL(object)->plan, bal_plan_unref);
    G_OBJECT_CLASS(bal_map_panel_parent_class)->finalize(object);
}

static void bal_map_panel_class_init(BalMapPanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = bal_map_panel_finalize;
    BAL_PANEL_CLASS(klass)->update = bal_map_panel_update;
    g_type_ensure(BAL_TYPE_RESERVED_PANEL);
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("memory/bal-map-panel"));
    gtk_widget_class_bind_template_child(widget_class, BalMapPanel, main_memory);
    gtk_widget_class_bind_template_child(widget_class, BalMapPanel, banks);
}

static void bal_map_panel_init(BalMapPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
