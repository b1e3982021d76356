#include "bal-recent.h"

#define APPLICATION "baldosa"
#define MIME_TYPE "application/x-baldosa"

enum { MOST_LISTED = 8 };

void bal_recent_add(const char *path)
{
    /* GTK does not make the list's folder, and a new account may lack it. */
    g_mkdir_with_parents(g_get_user_data_dir(), 0700);

    g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);
    GtkRecentData data = {.mime_type = MIME_TYPE, .app_name = APPLICATION, .app_exec = APPLICATION " %f"};
    gtk_recent_manager_add_full(gtk_recent_manager_get_default(), uri, &data);
}

static int newest_first(gconstpointer a, gconstpointer b)
{
    return g_date_time_compare(gtk_recent_info_get_modified((gpointer)b), gtk_recent_info_get_modified((gpointer)a));
}

GPtrArray *bal_recent_list(void)
{
    g_autolist(GtkRecentInfo) all =
        g_list_sort(gtk_recent_manager_get_items(gtk_recent_manager_get_default()), newest_first);
    GPtrArray *ours = g_ptr_array_new_with_free_func((GDestroyNotify)gtk_recent_info_unref);
    for (GList *item = all; item && ours->len < MOST_LISTED; item = item->next)
        if (g_str_equal(gtk_recent_info_get_mime_type(item->data), MIME_TYPE) && gtk_recent_info_exists(item->data))
            g_ptr_array_add(ours, gtk_recent_info_ref(item->data));
    return ours;
}

static void fill_menu(GMenu *menu)
{
    g_autoptr(GPtrArray) recent = bal_recent_list();
    g_menu_remove_all(menu);
    for (guint i = 0; i < recent->len; i++) {
        /* A lone underscore would be read as a mnemonic. */
        g_autoptr(GString) label = g_string_new(gtk_recent_info_get_display_name(recent->pdata[i]));
        g_string_replace(label, "_", "__", 0);
        g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
        g_menu_item_set_action_and_target(item, "app.open-recent", "s", gtk_recent_info_get_uri(recent->pdata[i]));
        g_menu_append_item(menu, item);
    }
}

GMenuModel *bal_recent_menu_new(void)
{
    GMenu *menu = g_menu_new();
    g_signal_connect_object(gtk_recent_manager_get_default(), "changed", G_CALLBACK(fill_menu), menu,
                            G_CONNECT_SWAPPED);
    fill_menu(menu);
    return G_MENU_MODEL(menu);
}
