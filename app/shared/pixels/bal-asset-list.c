#include "bal-asset-list.h"

#include "bal-asset-commands.h"
#include "bal-controls.h"
#include "bal-thumbnail.h"

#include <glib/gi18n.h>

enum { THUMBNAIL_SIZE = 32 };
enum { PROP_KIND = 1, PROP_COMPACT, PROP_EXTRA_BUTTON, PROP_EXTRA_MENU };

struct _BalAssetList {
    BalPanel parent_instance;

    const BalKind *kind;
    gboolean is_compact;

    GtkBox *header;
    GtkLabel *heading;
    GtkWidget *add_button, *menu_button, *list_scroller, *grid_scroller;
    GMenu *duplicate_section, *delete_section;
    GtkListBox *list;
    GtkFlowBox *grid;
};

G_DEFINE_FINAL_TYPE(BalAssetList, bal_asset_list, BAL_TYPE_PANEL)

static guint added_signal;

static void show_thumbnail(GtkWidget *thumbnail, const BalProject *project, BalAsset asset)
{
    gtk_widget_set_visible(thumbnail, asset.kind->simple->get_thumbnail != NULL);
    if (!asset.kind->simple->get_thumbnail)
        return;
    const BalPicture *picture = asset.kind->simple->get_thumbnail(project, asset.value);
    if (asset.kind->simple->thumbnail_role == BAL_PICTURE_FIGURE)
        bal_thumbnail_show_frame(BAL_THUMBNAIL(thumbnail), picture);
    else
        bal_thumbnail_show_picture(BAL_THUMBNAIL(thumbnail), picture);
}

static GtkWidget *new_row(void)
{
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8));
    gtk_box_append(
        box, g_object_new(BAL_TYPE_THUMBNAIL, "width-request", THUMBNAIL_SIZE, "height-request", THUMBNAIL_SIZE, NULL));
    gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END,
                                     "max-width-chars", 1, NULL));
    return GTK_WIDGET(box);
}

static void show_rows(BalAssetList *self, const BalProject *project, int count, int chosen)
{
    while (gtk_list_box_get_row_at_index(self->list, count))
        gtk_list_box_remove(self->list, GTK_WIDGET(gtk_list_box_get_row_at_index(self->list, count)));
    for (int number = 0; number < count; number++) {
        if (!gtk_list_box_get_row_at_index(self->list, number))
            gtk_list_box_append(self->list, new_row());
        BalAsset asset = bal_project_get_asset(project, self->kind, number);
        g_autofree char *name = bal_asset_get_name(asset);
        GtkWidget *box = gtk_list_box_row_get_child(gtk_list_box_get_row_at_index(self->list, number));
        show_thumbnail(gtk_widget_get_first_child(box), project, asset);
        bal_label_printf(GTK_LABEL(gtk_widget_get_last_child(box)), "%s", name);
    }
    gtk_list_box_select_row(self->list, gtk_list_box_get_row_at_index(self->list, chosen));
}

static void show_grid(BalAssetList *self, const BalProject *project, int count, int chosen)
{
    bal_flow_box_hold_thumbnails(self->grid, count, THUMBNAIL_SIZE, chosen);
    for (int number = 0; number < count; number++) {
        BalAsset asset = bal_project_get_asset(project, self->kind, number);
        g_autofree char *name = bal_asset_get_name(asset);
        GtkFlowBoxChild *child = gtk_flow_box_get_child_at_index(self->grid, number);
        show_thumbnail(gtk_flow_box_child_get_child(child), project, asset);
        bal_widget_set_name(child, name);
    }
}

static void bal_asset_list_update(BalPanel *panel, BalEditor *editor)
{
    BalAssetList *self = BAL_ASSET_LIST(panel);
    g_return_if_fail(self->kind);
    const BalProject *project = bal_editor_get_project(editor);
    int count = bal_list_length(bal_kind_get_list(self->kind, project));
    BalAsset asset = bal_get_chosen_asset(editor, self->kind);
    int chosen = asset.value ? asset.number : -1;
    (self->is_compact ? show_grid : show_rows)(self, project, count, chosen);
    gtk_widget_set_visible(self->list_scroller, !self->is_compact);
    gtk_widget_set_visible(self->grid_scroller, self->is_compact && count > 0);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "assets.duplicate", chosen >= 0);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "assets.delete", chosen >= 0);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "assets.up", chosen > 0);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "assets.down", chosen >= 0 && chosen < count - 1);
}

static void choose(BalAssetList *self, int number)
{
    BalEditor *editor = bal_panel_get_editor(self);
    BalAsset asset = bal_project_get_asset(bal_editor_get_project(editor), self->kind, number);
    if (asset.value)
        bal_choose_asset(editor, asset.value->id);
}

static void on_row_selected(BalAssetList *self, GtkListBoxRow *row)
{
    if (row && bal_panel_is_listening(self))
        choose(self, gtk_list_box_row_get_index(row));
}

static void on_thumbnail_selected(BalAssetList *self)
{
    g_autoptr(GList) selected = bal_panel_is_listening(self) ? gtk_flow_box_get_selected_children(self->grid) : NULL;
    if (selected)
        choose(self, gtk_flow_box_child_get_index(selected->data));
}

static void on_add(GtkWidget *self, const char *action, GVariant *parameter)
{
    bal_add_asset(bal_panel_get_editor(self), BAL_ASSET_LIST(self)->kind);
    g_signal_emit(self, added_signal, 0);
}

static void on_duplicate(GtkWidget *self, const char *action, GVariant *parameter)
{
    bal_duplicate_asset(bal_panel_get_editor(self), BAL_ASSET_LIST(self)->kind);
}

static void on_up(GtkWidget *self, const char *action, GVariant *parameter)
{
    bal_move_asset(bal_panel_get_editor(self), BAL_ASSET_LIST(self)->kind, -1);
}

static void on_down(GtkWidget *self, const char *action, GVariant *parameter)
{
    bal_move_asset(bal_panel_get_editor(self), BAL_ASSET_LIST(self)->kind, 1);
}

static void on_delete(GtkWidget *self, const char *action, GVariant *parameter)
{
    bal_delete_asset(bal_panel_get_editor(self), BAL_ASSET_LIST(self)->kind);
}

static void set_kind(BalAssetList *self, const BalKind *kind)
{
    g_return_if_fail(kind && kind->simple && !self->kind);
    self->kind = kind;
    const BalSimpleKind *simple = kind->simple;
    gtk_label_set_text(self->heading, _(simple->words.heading));
    bal_widget_set_name(self->add_button, _(simple->words.add));
    bal_widget_set_name(self->menu_button, _(simple->words.menu));
    g_menu_prepend(self->duplicate_section, _(simple->words.duplicate), "assets.duplicate");
    g_menu_append(self->delete_section, _(simple->words.remove), "assets.delete");
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->list), GTK_ACCESSIBLE_PROPERTY_LABEL, _(simple->words.list),
                                   -1);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->grid), GTK_ACCESSIBLE_PROPERTY_LABEL, _(simple->words.list),
                                   -1);
}

static void add_menu_items(BalAssetList *self, GMenuModel *items)
{
    for (int i = 0; i < g_menu_model_get_n_items(items); i++) {
        g_autoptr(GMenuItem) item = g_menu_item_new_from_model(items, i);
        g_menu_append_item(self->duplicate_section, item);
    }
}

static void bal_asset_list_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    BalAssetList *self = BAL_ASSET_LIST(object);
    if (id == PROP_KIND)
        set_kind(self, bal_kind_find(g_value_get_string(value)));
    else if (id == PROP_COMPACT)
        self->is_compact = g_value_get_boolean(value);
    else if (id == PROP_EXTRA_BUTTON)
        gtk_box_insert_child_after(self->header, g_value_get_object(value), self->add_button);
    else
        add_menu_items(self, g_value_get_object(value));
}

static void bal_asset_list_class_init(BalAssetListClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    object_class->set_property = bal_asset_list_set_property;
    BAL_PANEL_CLASS(klass)->update = bal_asset_list_update;

    const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
    g_object_class_install_property(object_class, PROP_KIND, g_param_spec_string("kind", NULL, NULL, NULL, flags));
    g_object_class_install_property(object_class, PROP_COMPACT,
                                    g_param_spec_boolean("compact", NULL, NULL, FALSE, flags));
    g_object_class_install_property(object_class, PROP_EXTRA_BUTTON,
                                    g_param_spec_object("extra-button", NULL, NULL, GTK_TYPE_WIDGET, flags));
    g_object_class_install_property(object_class, PROP_EXTRA_MENU,
                                    g_param_spec_object("extra-menu", NULL, NULL, G_TYPE_MENU_MODEL, flags));
    added_signal = g_signal_new("added", BAL_TYPE_ASSET_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

    gtk_widget_class_install_action(widget_class, "assets.add", NULL, on_add);
    gtk_widget_class_install_action(widget_class, "assets.duplicate", NULL, on_duplicate);
    gtk_widget_class_install_action(widget_class, "assets.up", NULL, on_up);
    gtk_widget_class_install_action(widget_class, "assets.down", NULL, on_down);
    gtk_widget_class_install_action(widget_class, "assets.delete", NULL, on_delete);

    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("shared/pixels/bal-asset-list"));
    gtk_widget_class_bind_template_child(widget_class, BalAssetList, header);
    gtk_widget_class_bind_template_child(widget_class, BalAssetList, heading);
    gtk_widget_class_bind_template_child(widget_class, BalAssetList, add_button);
    gtk_widget_class_bind_template_child(widget_class, BalAssetList, menu_button);
    gtk_widget_class_bind_template_child(widget_class, BalAssetList, list_scroller);
    gtk_widget_class_bind_template_child(widget_class, BalAssetList, grid_scroller);
    gtk_widget_class_bind_template_child(widget_class, BalAssetList, duplicate_section);
    gtk_widget_class_bind_template_child(widget_class, BalAssetList, delete_section);
    gtk_widget_class_bind_template_child(widget_class, BalAssetList, list);
    gtk_widget_class_bind_template_child(widget_class, BalAssetList, grid);
    gtk_widget_class_bind_template_callback(widget_class, on_row_selected);
    gtk_widget_class_bind_template_callback(widget_class, on_thumbnail_selected);
}

static void bal_asset_list_init(BalAssetList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
