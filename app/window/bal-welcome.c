#include "bal-welcome.h"

#include "bal-controls.h"
#include "bal-manual.h"
#include "bal-recent.h"

struct _BalWelcome {
    AdwApplicationWindow parent_instance;

    AdwPreferencesGroup *recent;
};

G_DEFINE_FINAL_TYPE(BalWelcome, bal_welcome, ADW_TYPE_APPLICATION_WINDOW)

static GtkWidget *new_recent_row(GtkRecentInfo *info)
{
    g_autofree char *path = gtk_recent_info_get_uri_display(info);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *title = g_markup_escape_text(gtk_recent_info_get_display_name(info), -1);
    g_autofree char *subtitle = g_markup_escape_text(folder, -1);
    return g_object_new(ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle, "title-lines", 1, "subtitle-lines",
                        1, "activatable", TRUE, "action-target", g_variant_new_string(gtk_recent_info_get_uri(info)),
                        "action-name", "app.open-recent", NULL);
}

static void on_help(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    bal_manual_show(self, "index");
}

static void bal_welcome_class_init(BalWelcomeClass *klass)
{
    gtk_widget_class_set_template_from_resource(GTK_WIDGET_CLASS(klass), BAL_UI("window/bal-welcome"));
    gtk_widget_class_bind_template_child(GTK_WIDGET_CLASS(klass), BalWelcome, recent);
}

static void bal_welcome_init(BalWelcome *self)
{
    static const GActionEntry actions[] = {{.name = "help", .activate = on_help}};
    gtk_widget_init_template(GTK_WIDGET(self));
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
    g_autoptr(GPtrArray) recent = bal_recent_list();
    for (guint i = 0; i < recent->len; i++)
        adw_preferences_group_add(self->recent, new_recent_row(recent->pdata[i]));
    gtk_widget_set_visible(GTK_WIDGET(self->recent), recent->len > 0);
}
