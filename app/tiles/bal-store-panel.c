#include "bal-store-panel.h"

#include "bal-controls.h"
#include "bal-group-chart.h"
#include "bal-subject.h"
#include "bal-tile-commands.h"

#include <glib/gi18n.h>

struct _BalStorePanel {
    BalPanel parent_instance;

    BalStore *store; /* or NULL */

    GtkWidget *box, *groups, *fit_button;
    GtkLabel *title, *count, *remark;
    BalGroupChart *chart;
};

G_DEFINE_FINAL_TYPE(BalStorePanel, bal_store_panel, BAL_TYPE_PANEL)

static void show_count(BalStorePanel *self, const BalStore *store)
{
    const BalMachine *machine = store->project->machine;
    if (store->group_capacity) {
        bal_label_printf(self->title, "%s", _("Colour Groups"));
        bal_label_printf(self->count, _("%d of %d"), store->groups_used, store->group_capacity);
    } else if (machine->has_pages) {
        bal_label_printf(self->title, "%s", _("Video Memory"));
        bal_label_printf(self->count, _("%d of %d lines"), store->used / machine->columns * BAL_CHAR_SIZE,
                         store->capacity / machine->columns * BAL_CHAR_SIZE);
    } else {
        bal_label_printf(self->title, "%s", _("Video Memory"));
        bal_label_printf(self->count, _("%d of %d cells"), store->used, store->capacity);
    }
}

static void show_remark(BalStorePanel *self, const BalStore *store)
{
    gboolean overflows = bal_store_find_overflow(store) != NULL;
    g_autofree char *remark = bal_describe_store_trouble(store);
    if (!remark && store->group_capacity && store->keeps_numbers)
        remark = g_strdup(_("Tiles keep their own numbers in video memory"));
    bal_label_printf(self->remark, "%s", remark ? remark : "");
    gtk_widget_set_visible(GTK_WIDGET(self->remark), remark != NULL);
    bal_widget_set_css_class(self->remark, "error", overflows);
    bal_widget_set_css_class(self->count, "error", overflows);
}

static void bal_store_panel_update(BalPanel *panel, BalEditor *editor)
{
    BalStorePanel *self = BAL_STORE_PANEL(panel);
    const BalProject *project = bal_editor_get_project(editor);
    BalSubject subject = bal_subject_get(editor);
    if (!self->store || self->store->project != project || self->store->tileset != subject.tileset) {
        g_clear_pointer(&self->store, bal_store_free);
        self->store = bal_store_new(project, subject.tileset);
    }

    const BalStore *store = self->store;
    gboolean has_groups = store && store->group_capacity;
    gtk_widget_set_visible(self->box, store != NULL);
    gtk_widget_set_visible(self->groups, has_groups);
    gtk_widget_set_visible(self->fit_button, has_groups && store->groups_used > store->group_capacity);
    bal_group_chart_show(self->chart, has_groups ? store : NULL,
                         has_groups && subject.tile ? bal_store_get(store, subject.number) : NULL);
    if (!store)
        return;
    show_count(self, store);
    show_remark(self, store);
}

static void on_fit(BalStorePanel *self)
{
    bal_fit_colour_groups(bal_panel_get_editor(self));
}

static void on_picked(BalStorePanel *self, int number)
{
    bal_subject_choose_tile(bal_panel_get_editor(self), self->store->tileset->value.id, number);
}

static void bal_store_panel_finalize(GObject *object)
{
    g_clear_pointer(&BAL_STORE_PANEL(object)->store, bal_store_free);
    G_OBJECT_CLASS(bal_store_panel_parent_class)->finalize(object);
}

static void bal_store_panel_class_init(BalStorePanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = bal_store_panel_finalize;
    BAL_PANEL_CLASS(klass)->update = bal_store_panel_update;

    g_type_ensure(BAL_TYPE_GROUP_CHART);
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("tiles/bal-store-panel"));
    gtk_widget_class_bind_template_child(widget_class, BalStorePanel, box);
    gtk_widget_class_bind_template_child(widget_class, BalStorePanel, groups);
    gtk_widget_class_bind_template_child(widget_class, BalStorePanel, title);
    gtk_widget_class_bind_template_child(widget_class, BalStorePanel, count);
    gtk_widget_class_bind_template_child(widget_class, BalStorePanel, remark);
    gtk_widget_class_bind_template_child(widget_class, BalStorePanel, chart);
    gtk_widget_class_bind_template_child(widget_class, BalStorePanel, fit_button);
    gtk_widget_class_bind_template_callback(widget_class, on_fit);
    gtk_widget_class_bind_template_callback(widget_class, on_picked);
}

static void bal_store_panel_init(BalStorePanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
