#include "bal-asset-cost.h"

#include "bal-asset-commands.h"
#include "bal-budget-view.h"
#include "bal-controls.h"

#include <glib/gi18n.h>

enum { KIND_PROPERTY = 1 };

struct _BalAssetCost {
    BalPanel parent_instance;

    const BalKind *kind;

    GtkLabel *bytes;
    GtkCheckButton *unpacked;
};

G_DEFINE_FINAL_TYPE(BalAssetCost, bal_asset_cost, BAL_TYPE_PANEL)

static void bal_asset_cost_update(BalPanel *panel, BalEditor *editor)
{
    BalAssetCost *self = BAL_ASSET_COST(panel);
    BalAsset asset = bal_get_chosen_asset(editor, self->kind);
    gtk_widget_set_visible(adw_bin_get_child(ADW_BIN(self)), asset.value != NULL);
    if (!asset.value)
        return;
    const BalPlan *plan = bal_planner_get_plan(bal_editor_get_planner(editor));
    BalCost cost = plan ? bal_plan_count_asset(plan, asset.value->id) : (BalCost){0};
    g_autofree char *text = bal_cost_describe(&cost);
    bal_label_printf(self->bytes, "%s", cost.asset.value ? text : _("Counting bytes…"));
    gtk_widget_set_visible(GTK_WIDGET(self->unpacked),
                           bal_project_packs_kind(bal_editor_get_project(editor), self->kind));
    gtk_check_button_set_active(self->unpacked, bal_asset_stays_unpacked(asset));
}

static void on_toggled(BalAssetCost *self)
{
    if (!bal_panel_is_listening(self))
        return;
    BalEditor *editor = bal_panel_get_editor(self);
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    bal_project_keep_unpacked(draft, bal_get_chosen_asset(editor, self->kind).value->id,
                              gtk_check_button_get_active(self->unpacked));
    bal_editor_apply(editor, draft, _("Change Packing"));
}

static void bal_asset_cost_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    BAL_ASSET_COST(object)->kind = bal_kind_find(g_value_get_string(value));
}

static void bal_asset_cost_class_init(BalAssetCostClass *klass)
{
    G_OBJECT_CLASS(klass)->set_property = bal_asset_cost_set_property;
    BAL_PANEL_CLASS(klass)->update = bal_asset_cost_update;
    g_object_class_install_property(
        G_OBJECT_CLASS(klass), KIND_PROPERTY,
        g_param_spec_string("kind", NULL, NULL, NULL, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void bal_asset_cost_init(BalAssetCost *self)
{
    self->bytes = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE, "max-width-chars", 1,
                               "tooltip-text", _("What it takes in the exported game"), NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->bytes), "numeric");
    self->unpacked = g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _("Keep Unpacked"), "focus-on-click", FALSE,
                                  "tooltip-text", _("It takes more bytes, but no time to unpack"), NULL);
    g_signal_connect_swapped(self->unpacked, "toggled", G_CALLBACK(on_toggled), self);

    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
    gtk_box_append(box, GTK_WIDGET(self->bytes));
    gtk_box_append(box, GTK_WIDGET(self->unpacked));
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(box));
    gtk_widget_set_hexpand(GTK_WIDGET(self), FALSE);
}
