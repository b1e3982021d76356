#include "bal-manual.h"

#include "bal-dialogs.h"
#include "bal-launch.h"
#include "bal-system.h"

#include <glib/gi18n.h>

static const char *built_folder;

void bal_manual_look_beside(const char *program)
{
    g_autofree char *path = g_find_program_in_path(program);
    g_autofree char *folder = path ? g_path_get_dirname(path) : NULL;
    g_autofree char *manual = folder ? g_canonicalize_filename("manual", folder) : NULL;
    if (manual && g_file_test(manual, G_FILE_TEST_IS_DIR))
        built_folder = g_intern_string(manual);
}

static void on_launched(GObject *unused, GAsyncResult *result, gpointer data)
{
    g_autoptr(GtkWindow) window = data;
    g_autoptr(GError) error = NULL;
    if (!g_app_info_launch_default_for_uri_finish(result, &error) && gtk_widget_get_mapped(GTK_WIDGET(window)))
        bal_show_message(window, _("Cannot Open the Manual"), error->message);
}

void bal_manual_show(GtkWindow *window, const char *page)
{
    g_autofree char *installed = bal_system_find_installed("share/doc/baldosa/manual");
    g_autofree char *name = g_strconcat(page, ".html", NULL);
    g_autoptr(GFile) file =
        g_file_new_build_filename(built_folder ? built_folder : installed, "docs", "guide", name, NULL);
    g_autofree char *uri = g_file_get_uri(file);

    /* As gtk_show_uri() does, but that would hand the browser all of this program's environment. */
    g_autoptr(GAppLaunchContext) context =
        G_APP_LAUNCH_CONTEXT(gdk_display_get_app_launch_context(gtk_widget_get_display(GTK_WIDGET(window))));
    g_auto(GStrv) own = bal_list_own_variables();
    for (char **variable = own; *variable; variable++)
        g_app_launch_context_unsetenv(context, *variable);
    g_app_info_launch_default_for_uri_async(uri, context, NULL, on_launched, g_object_ref(window));
}
