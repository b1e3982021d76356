#include "bal-connection-table.h"

#include "bal-controls.h"
#include "bal-exit-button.h"
#include "bal-names.h"
#include "bal-room-label.h"

#include <glib/gi18n.h>

struct _BalConnectionTable {
    BalPanel parent_instance;

    GtkColumnView *table;
};

G_DEFINE_FINAL_TYPE(BalConnectionTable, bal_connection_table, BAL_TYPE_PANEL)

static void bal_connection_table_update(BalPanel *panel, BalEditor *editor)
{
    /* The table's rows are a list view, which is its last child. */
    GtkColumnView *table = BAL_CONNECTION_TABLE(panel)->table;
    bal_room_selection_sync(gtk_column_view_get_model(table), editor, gtk_widget_get_last_child(GTK_WIDGET(table)));
}

static void open_room(BalConnectionTable *self)
{
    bal_editor_show_page(bal_panel_get_editor(self), "room");
}

static void set_up_exit(GObject *factory, GtkListItem *item, gpointer direction)
{
    gtk_list_item_set_child(item, bal_exit_button_new(GPOINTER_TO_INT(direction)));
}

static void add_column(BalConnectionTable *self, const char *title, GtkListItemFactory *factory)
{
    g_autoptr(GObject) column = G_OBJECT(gtk_column_view_column_new(title, factory));
    g_object_set(column, "expand", TRUE, "fixed-width", 160, NULL);
    gtk_column_view_append_column(self->table, GTK_COLUMN_VIEW_COLUMN(column));
}

static void bal_connection_table_class_init(BalConnectionTableClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    BAL_PANEL_CLASS(klass)->update = bal_connection_table_update;
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("world/bal-connection-table"));
    gtk_widget_class_bind_template_child(widget_class, BalConnectionTable, table);
    gtk_widget_class_bind_template_callback(widget_class, open_room);
}

static void bal_connection_table_init(BalConnectionTable *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_autoptr(GtkSelectionModel) selection = bal_room_selection_new(BAL_PANEL(self));
    gtk_column_view_set_model(self->table, selection);
    add_column(self, _("Room"), bal_room_label_factory_new());
    for (int direction = 0; direction < BAL_DIRECTION_COUNT; direction++)
        add_column(self, bal_direction_get_title(direction),
                   bal_room_item_factory_new(G_CALLBACK(set_up_exit), GINT_TO_POINTER(direction)));
}
