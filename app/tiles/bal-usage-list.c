#include "bal-usage-list.h"

#include "bal-asset-commands.h"
#include "bal-names.h"
#include "bal-scenery.h"
#include "bal-thumbnail.h"

#include <adwaita.h>
#include <glib/gi18n.h>

enum { THUMBNAIL_WIDTH = 64, THUMBNAIL_HEIGHT = 48, LIST_WIDTH = 280, MOST_HEIGHT = 420 };

#define USER_KEY "bal-user"
#define CELLS_KEY "bal-cells"

static void on_activated(GtkListBox *list, GtkListBoxRow *row, BalEditor *editor)
{
    g_autoptr(BalRegion) cells = bal_value_ref(g_object_get_data(G_OBJECT(row), CELLS_KEY));
    BalId user = GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(row), USER_KEY));
    gtk_popover_popdown(GTK_POPOVER(gtk_widget_get_ancestor(GTK_WIDGET(list), GTK_TYPE_POPOVER)));
    bal_open_asset(editor, user);
    bal_editor_set_highlight(editor, cells);
}

static char *describe_use(const BalRoom *room, BalId subject, int cells)
{
    if (cells > 0)
        return g_strdup_printf(ngettext("%d cell", "%d cells", cells), cells);
    if (room->background.source == subject)
        return g_strdup(_("As its background"));
    return g_strdup(bal_room_shows_graphic(room, subject) ? _("As a large graphic") : _("As a shadow"));
}

static GtkWidget *new_room_row(const BalProject *project, int number, BalId subject)
{
    const BalRoom *room = bal_project_get_room(project, number);
    const BalLayout *layout = bal_project_get_layout(project, room);
    int tile = bal_list_index(bal_project_get_tileset(project, room)->tiles, subject);
    BalRegion *cells = bal_layout_new(BAL_NO_ID, layout->width, layout->height);
    int count = 0;
    for (int i = 0; tile >= 0 && i < layout->width * layout->height; i++)
        if (layout->cells[i] == tile) {
            cells->cells[i] = 0;
            count++;
        }

    g_autofree char *name = bal_room_describe(room, number);
    g_autofree char *title = g_markup_escape_text(name, -1);
    g_autofree char *subtitle = describe_use(room, subject, count);
    GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle, "title-lines", 1,
                                  "activatable", TRUE, NULL);
    BalThumbnail *thumbnail = g_object_new(BAL_TYPE_THUMBNAIL, "width-request", THUMBNAIL_WIDTH, "height-request",
                                           THUMBNAIL_HEIGHT, "valign", GTK_ALIGN_CENTER, NULL);
    bal_thumbnail_show_room(thumbnail, project, room);
    adw_action_row_add_prefix(ADW_ACTION_ROW(row), GTK_WIDGET(thumbnail));
    g_object_set_data_full(G_OBJECT(row), CELLS_KEY, cells, bal_value_release);
    return row;
}

static GtkWidget *new_named_row(BalAsset user)
{
    g_autofree char *name = bal_asset_get_name(user);
    g_autofree char *title = g_markup_escape_text(name, -1);
    return g_object_new(ADW_TYPE_ACTION_ROW, "title", title, "title-lines", 1, "activatable", TRUE, NULL);
}

GtkWidget *bal_usage_list_new(BalEditor *editor, BalId subject)
{
    const BalProject *project = bal_editor_get_project(editor);
    GtkListBox *list =
        g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "width-request", LIST_WIDTH, NULL);
    g_autoptr(GArray) users = bal_project_find_users(project, subject);
    for (guint i = 0; i < users->len; i++) {
        BalAsset user = g_array_index(users, BalAsset, i);
        GtkWidget *row =
            user.kind == &bal_room_kind ? new_room_row(project, user.number, subject) : new_named_row(user);
        g_object_set_data(G_OBJECT(row), USER_KEY, GUINT_TO_POINTER(user.value->id));
        gtk_list_box_append(list, row);
    }
    gtk_widget_add_css_class(GTK_WIDGET(list), "popover-list");
    g_signal_connect_object(list, "row-activated", G_CALLBACK(on_activated), editor, 0);

    GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy", GTK_POLICY_NEVER,
                                       "propagate-natural-height", TRUE, "max-content-height", MOST_HEIGHT, NULL);
    gtk_viewport_set_scroll_to_focus(GTK_VIEWPORT(gtk_widget_get_parent(GTK_WIDGET(list))), TRUE);
    return g_object_new(GTK_TYPE_POPOVER, "child", scroller, "halign", GTK_ALIGN_END, NULL);
}
