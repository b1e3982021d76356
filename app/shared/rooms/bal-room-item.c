#include "bal-room-item.h"

typedef struct {
    gboolean in_list;
    int position;
} BalRoomItemPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(BalRoomItem, bal_room_item, BAL_TYPE_PANEL)

int bal_room_item_get_number(gpointer self)
{
    BalRoomItemPrivate *priv = bal_room_item_get_instance_private(self);
    return priv->in_list ? priv->position : bal_editor_get_room_number(bal_panel_get_editor(self));
}

static void bal_room_item_update(BalPanel *panel, BalEditor *editor)
{
    /* A row may hear that its room is gone before its list does. */
    const BalProject *project = bal_editor_get_project(editor);
    int number = bal_room_item_get_number(panel);
    if (bal_project_get_room(project, number))
        BAL_ROOM_ITEM_GET_CLASS(panel)->show(BAL_ROOM_ITEM(panel), project, number);
}

static void bal_room_item_class_init(BalRoomItemClass *klass)
{
    BAL_PANEL_CLASS(klass)->update = bal_room_item_update;
}

static void bal_room_item_init(BalRoomItem *self)
{
}

static void on_bind(GObject *factory, GtkListItem *item)
{
    GtkWidget *child = gtk_list_item_get_child(item);
    BalRoomItemPrivate *priv = bal_room_item_get_instance_private(BAL_ROOM_ITEM(child));
    priv->in_list = TRUE;
    priv->position = (int)gtk_list_item_get_position(item);
    bal_panel_update(child);
}

GtkListItemFactory *bal_room_item_factory_new(GCallback setup, gpointer data)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "setup", setup, data);
    g_signal_connect(factory, "bind", G_CALLBACK(on_bind), NULL);
    return factory;
}

static void on_selected(GtkSingleSelection *selection, GParamSpec *spec, BalPanel *owner)
{
    if (!bal_panel_is_listening(owner))
        return;
    BalEditor *editor = bal_panel_get_editor(owner);
    const BalRoom *room =
        bal_project_get_room(bal_editor_get_project(editor), (int)gtk_single_selection_get_selected(selection));
    if (room)
        bal_editor_set_room(editor, room->value.id);
}

/* The items hold nothing: a row's position is its room's number, so the list only ever changes at its end. */
GtkSelectionModel *bal_room_selection_new(BalPanel *owner)
{
    GtkSingleSelection *selection = gtk_single_selection_new(G_LIST_MODEL(gtk_string_list_new(NULL)));
    g_signal_connect_object(selection, "notify::selected", G_CALLBACK(on_selected), owner, 0);
    return GTK_SELECTION_MODEL(selection);
}

/* A new row has no place until it has been laid out, so scrolling to it waits for the second frame. */
static gboolean scroll_to_selection(GtkWidget *view, GdkFrameClock *clock, gpointer frames_left)
{
    if (--*(int *)frames_left > 0)
        return G_SOURCE_CONTINUE;
    GtkSingleSelection *selection = GTK_SINGLE_SELECTION(gtk_list_view_get_model(GTK_LIST_VIEW(view)));
    gtk_widget_activate_action(view, "list.scroll-to-item", "u", gtk_single_selection_get_selected(selection));
    return G_SOURCE_REMOVE;
}

void bal_room_selection_sync(GtkSelectionModel *selection, BalEditor *editor, GtkWidget *view)
{
    GtkSingleSelection *single = GTK_SINGLE_SELECTION(selection);
    GtkStringList *items = GTK_STRING_LIST(gtk_single_selection_get_model(single));
    guint have = g_list_model_get_n_items(G_LIST_MODEL(items));
    guint want = bal_project_count_rooms(bal_editor_get_project(editor));
    if (have != want) {
        guint kept = MIN(have, want);
        g_autofree const char **added = g_new0(const char *, want - kept + 1);
        for (guint i = kept; i < want; i++)
            added[i - kept] = "";
        gtk_string_list_splice(items, kept, have - kept, added);
    }

    guint current = bal_editor_get_room_number(editor);
    if (gtk_single_selection_get_selected(single) != current) {
        gtk_single_selection_set_selected(single, current);
        gtk_widget_add_tick_callback(view, scroll_to_selection, g_memdup2(&(int){2}, sizeof(int)), g_free);
    }
}
