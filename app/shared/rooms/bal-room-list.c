#include "bal-room-list.h"

#include "bal-controls.h"
#include "bal-room-commands.h"
#include "bal-room-label.h"

struct _BalRoomList {
    BalPanel parent_instance;

    GtkListView *list;
    GtkWidget *delete_button;
};

G_DEFINE_FINAL_TYPE(BalRoomList, bal_room_list, BAL_TYPE_PANEL)

static void bal_room_list_update(BalPanel *panel, BalEditor *editor)
{
    BalRoomList *self = BAL_ROOM_LIST(panel);
    bal_room_selection_sync(gtk_list_view_get_model(self->list), editor, GTK_WIDGET(self->list));
    gtk_widget_set_sensitive(self->delete_button, bal_project_count_rooms(bal_editor_get_project(editor)) > 1);
}

static void on_add(BalRoomList *self)
{
    bal_add_room(bal_panel_get_editor(self));
}

static void on_duplicate(BalRoomList *self)
{
    bal_copy_room(bal_panel_get_editor(self), NULL, FALSE);
}

static void on_delete(BalRoomList *self)
{
    bal_delete_room(bal_panel_get_editor(self));
}

static void bal_room_list_class_init(BalRoomListClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    BAL_PANEL_CLASS(klass)->update = bal_room_list_update;
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("shared/rooms/bal-room-list"));
    gtk_widget_class_bind_template_child(widget_class, BalRoomList, list);
    gtk_widget_class_bind_template_child(widget_class, BalRoomList, delete_button);
    gtk_widget_class_bind_template_callback(widget_class, on_add);
    gtk_widget_class_bind_template_callback(widget_class, on_duplicate);
    gtk_widget_class_bind_template_callback(widget_class, on_delete);
}

static void bal_room_list_init(BalRoomList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_autoptr(GtkSelectionModel) selection = bal_room_selection_new(BAL_PANEL(self));
    g_autoptr(GObject) factory = G_OBJECT(bal_room_label_factory_new());
    g_object_set(self->list, "model", selection, "factory", factory, NULL);
}
