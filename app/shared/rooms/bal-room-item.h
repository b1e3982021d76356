/* A panel that shows one room of a list, and the list model that holds an item for every room. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_ROOM_ITEM (bal_room_item_get_type())
G_DECLARE_DERIVABLE_TYPE(BalRoomItem, bal_room_item, BAL, ROOM_ITEM, BalPanel)

struct _BalRoomItemClass {
    BalPanelClass parent_class;

    void (*show)(BalRoomItem *self, const BalProject *project, int number);
};

/* The room's number: that of its row, or outside a list the current room's. */
int bal_room_item_get_number(gpointer self);

/* `setup` handles the factory's "setup" signal, and must give the item a BalRoomItem. */
GtkListItemFactory *bal_room_item_factory_new(GCallback setup, gpointer data);

/* A list of the rooms whose selection is the editor's current room. Call `sync` from the owner's update; it scrolls
 * `view`, a list view, to a room that has become current. */
GtkSelectionModel *bal_room_selection_new(BalPanel *owner);
void bal_room_selection_sync(GtkSelectionModel *selection, BalEditor *editor, GtkWidget *view);
