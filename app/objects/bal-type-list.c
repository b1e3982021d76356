#include "bal-type-list.h"

#include "bal-asset-list.h"
#include "bal-cast-forms.h"
#include "bal-controls.h"
#include "bal-field-table.h"
#include "bal-record-panel.h"

#include <glib/gi18n.h>

static const char *const role_effects[BAL_ROLE_COUNT] = {
    [BAL_ROLE_SCENERY] = N_("Touching it does nothing."),
    [BAL_ROLE_ENEMY] = N_("Touching it costs a life."),
    [BAL_ROLE_PRIZE] = N_("The hero takes it, and it is counted."),
    [BAL_ROLE_KEY] = N_("The hero takes it to open one lock."),
    [BAL_ROLE_LOCK] = N_("A wall, until a key is spent on it."),
    [BAL_ROLE_DOOR] = N_("Takes the hero to a place in any room."),
    [BAL_ROLE_GOAL] = N_("Touching it wins the game."),
};

struct _BalTypeList {
    BalPanel parent_instance;

    GtkWidget *details;
    AdwBin *form;
    GtkLabel *effect;
};

G_DEFINE_FINAL_TYPE(BalTypeList, bal_type_list, BAL_TYPE_PANEL)

static void bal_type_list_update(BalPanel *panel, BalEditor *editor)
{
    const BalObjectType *type = bal_editor_get_object_type(editor);
    gtk_widget_set_visible(BAL_TYPE_LIST(panel)->details, type != NULL);
    if (type)
        bal_label_printf(BAL_TYPE_LIST(panel)->effect, "%s", _(role_effects[type->role]));
}

static void on_added(BalTypeList *self)
{
    gtk_widget_child_focus(GTK_WIDGET(self->form), GTK_DIR_TAB_FORWARD);
}

static void present_window(GtkWidget *self, const char *resource)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(resource);
    GtkWindow *window = GTK_WINDOW(gtk_builder_get_object(builder, "window"));
    bal_panel_provide_editor(GTK_WIDGET(window), bal_panel_get_editor(self));
    bal_widget_add_shortcut(window, "Escape", "window.close");
    gtk_window_set_transient_for(window, GTK_WINDOW(gtk_widget_get_root(self)));
    gtk_window_present(window);
}

static void on_fields(GtkWidget *self)
{
    present_window(self, BAL_UI("objects/bal-fields-window"));
}

static void on_order(GtkWidget *self)
{
    present_window(self, BAL_UI("objects/bal-record-window"));
}

static void bal_type_list_class_init(BalTypeListClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    BAL_PANEL_CLASS(klass)->update = bal_type_list_update;

    g_type_ensure(BAL_TYPE_ASSET_LIST);
    g_type_ensure(BAL_TYPE_FIELD_TABLE);
    g_type_ensure(BAL_TYPE_RECORD_PANEL);
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("objects/bal-type-list"));
    gtk_widget_class_bind_template_child(widget_class, BalTypeList, details);
    gtk_widget_class_bind_template_child(widget_class, BalTypeList, form);
    gtk_widget_class_bind_template_child(widget_class, BalTypeList, effect);
    gtk_widget_class_bind_template_callback(widget_class, on_added);
    gtk_widget_class_bind_template_callback(widget_class, on_fields);
    gtk_widget_class_bind_template_callback(widget_class, on_order);
}

static void bal_type_list_init(BalTypeList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    adw_bin_set_child(self->form, bal_form_new(&bal_type_form, 0));
}
