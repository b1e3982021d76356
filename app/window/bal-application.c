#include "bal-application.h"

#include "bal-controls.h"
#include "bal-dialogs.h"
#include "bal-new-dialog.h"
#include "bal-primary.h"
#include "bal-project-file.h"
#include "bal-recent.h"
#include "bal-recovery-offer.h"
#include "bal-starter.h"
#include "bal-welcome.h"
#include "bal-window.h"

#include <glib/gi18n.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

struct _BalApplication {
    AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE(BalApplication, bal_application, ADW_TYPE_APPLICATION)

static const struct {
    const char *action;
    const char *keys;
} accelerators[] = {
    {"app.new", "<Primary>n"},
    {"app.open", "<Primary>o"},
    {"app.import", "<Primary><Shift>o"},
    {"app.shortcuts", "<Primary>question"},
    {"app.quit", "<Primary>q"},
    {"window.close", "<Primary>w"},
    {"win.save", "<Primary>s"},
    {"win.save-as", "<Primary><Shift>s"},
    {"win.find", "<Primary>p"},
    {"win.help", "F1"},
    {"win.run", "F5"},
    {"win.walk", "F6"},
    {"win.undo", "<Primary>z"},
    {"win.redo", "<Primary><Shift>z|<Primary>y"},
    {"win.export", "<Primary><Shift>e"},
    {"win.export-again", "<Primary>e"},
};

/* Dialogs need a parent, so with no window open this makes the welcome window. */
static GtkWindow *get_front_window(gpointer self)
{
    GtkWindow *window = gtk_application_get_active_window(self);
    if (!window) {
        window = g_object_new(BAL_TYPE_WELCOME, "application", self, NULL);
        gtk_window_present(window);
    }
    return window;
}

static void open_path(GtkApplication *self, const char *path)
{
    GtkWindow *window = GTK_WINDOW(bal_window_find(self, path));
    if (window) {
        gtk_window_present(window);
        return;
    }

    g_autoptr(GError) error = NULL;
    if (!bal_window_open_path(path, &error)) {
        bal_show_message(get_front_window(self), _("Cannot Open the Project"), error->message);
        return;
    }
    bal_recent_add(path);
}

static void on_path_chosen(gpointer window, const char *path)
{
    open_path(gtk_window_get_application(window), path);
}

static void on_open(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    bal_choose_file_to_open(get_front_window(self), _("Open Project"), &bal_project_files, on_path_chosen);
}

static void on_import(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    bal_choose_file_to_open(get_front_window(self), _("Choose a File to Import"), &bal_importable_files,
                            bal_window_import);
}

/* Projects are opened. Any other file is imported. */
static gboolean on_drop(GtkWindow *window, const GValue *value)
{
    GtkApplication *self = gtk_window_get_application(window);
    const GSList *files = g_value_get_boxed(value);
    const char *path = files ? g_file_peek_path(files->data) : NULL;
    if (path && !g_str_has_suffix(path, BAL_PROJECT_SUFFIX)) {
        if (files->next)
            bal_show_message(window, _("Import One File at a Time"),
                             _("Drop the map alone; the dialog can then take its tiles from another file."));
        else
            bal_window_import(window, path);
        return !files->next;
    }
    for (; files; files = files->next)
        if (g_file_peek_path(files->data))
            open_path(self, g_file_peek_path(files->data));
    return path != NULL;
}

static void accept_drops(GtkWindow *window)
{
    GtkDropTarget *target = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), window);
    gtk_widget_add_controller(GTK_WIDGET(window), GTK_EVENT_CONTROLLER(target));
}

static void on_open_recent(GSimpleAction *action, GVariant *uri, gpointer self)
{
    g_autofree char *path = g_filename_from_uri(g_variant_get_string(uri, NULL), NULL, NULL);
    if (path)
        open_path(self, path);
}

static void on_created(GtkWindow *dialog, const BalProject *project)
{
    bal_window_open_unsaved(project, _("Untitled"));
}

static void on_new(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    GtkWindow *dialog = g_object_new(BAL_TYPE_NEW_DIALOG, "transient-for", get_front_window(self), NULL);
    g_signal_connect(dialog, "created", G_CALLBACK(on_created), NULL);
    gtk_window_present(dialog);
}

static void on_example(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    g_autoptr(BalProject) project = bal_example_project_new();
    bal_window_open_unsaved(project, _("Example"));
}

static void on_msx_example(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    g_autoptr(BalProject) project = bal_msx_example_project_new();
    bal_window_open_unsaved(project, _("MSX Example"));
}

/* GTK's own help overlay would be built with every window, which slows its opening. */
static void on_shortcuts(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    g_autoptr(GBytes) text =
        g_resources_lookup_data(BAL_UI("window/bal-shortcuts"), G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    g_autofree char *named = bal_name_primary(g_bytes_get_data(text, NULL));
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_string(named, -1);
    GtkWindow *shortcuts = GTK_WINDOW(gtk_builder_get_object(builder, "shortcuts"));
    gtk_window_set_transient_for(shortcuts, get_front_window(self));
    gtk_window_set_hide_on_close(shortcuts, FALSE);
    gtk_window_present(shortcuts);
}

static void on_about(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    adw_show_about_window(get_front_window(self), "application-name", g_get_application_name(), "application-icon",
                          BAL_APP_ID, "version", BAL_VERSION, "license-type", GTK_LICENSE_MIT_X11, "comments",
                          _("A tile and room editor for ZX Spectrum and MSX games"), "translator-credits",
                          _("translator-credits"), NULL);
}

/* Each window asks about its own unsaved work. */
static void on_quit(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    g_autoptr(GList) windows = g_list_copy(gtk_application_get_windows(self));
    for (GList *item = windows; item; item = item->next)
        gtk_window_close(item->data);
}

static const GActionEntry actions[] = {
    {.name = "new", .activate = on_new},
    {.name = "open", .activate = on_open},
    {.name = "import", .activate = on_import},
    {.name = "open-recent", .activate = on_open_recent, .parameter_type = "s"},
    {.name = "example", .activate = on_example},
    {.name = "msx-example", .activate = on_msx_example},
    {.name = "shortcuts", .activate = on_shortcuts},
    {.name = "about", .activate = on_about},
    {.name = "quit", .activate = on_quit},
};

static int bal_application_handle_local_options(GApplication *application, GVariantDict *options)
{
    if (g_variant_dict_contains(options, "version")) {
        g_print("baldosa %s\n", BAL_VERSION);
        return EXIT_SUCCESS;
    }
    if (g_variant_dict_contains(options, "example") && g_application_register(application, NULL, NULL))
        g_action_group_activate_action(G_ACTION_GROUP(application), "example", NULL);
    return -1;
}

static void load_icon_theme(GTask *task, gpointer theme, gpointer data, GCancellable *cancellable)
{
    g_task_return_boolean(task, gtk_icon_theme_has_icon(theme, BAL_APP_ID));
}

/* GTK loads the icon theme on a thread, but adding a path to it waits for that, and has it loaded again. In this order
 * the first load goes on beside libadwaita's styles, and the second beside the building of the window. */
static void start_toolkit(GApplication *application)
{
    adw_init();
    G_APPLICATION_CLASS(bal_application_parent_class)->startup(application);
    g_autoptr(GTask) task = g_task_new(gtk_icon_theme_get_for_display(gdk_display_get_default()), NULL, NULL, NULL);
    g_task_run_in_thread(task, load_icon_theme);
}

/* The search for a way through a large game takes hundreds of megabytes for a moment. Left to tune itself, glibc would
 * keep tens of them at the end of a thread's heap, where malloc_trim() does not reach. */
static void return_freed_memory(void)
{
#ifdef __GLIBC__
    enum { MOST_KEPT = 4 << 20 };
    mallopt(M_MMAP_THRESHOLD, MOST_KEPT);
    mallopt(M_TRIM_THRESHOLD, MOST_KEPT);
#endif
}

static void bal_application_startup(GApplication *application)
{
    return_freed_memory();
    start_toolkit(application);
    gtk_window_set_default_icon_name(BAL_APP_ID);
    g_action_map_add_action_entries(G_ACTION_MAP(application), actions, G_N_ELEMENTS(actions), application);
    for (gsize i = 0; i < G_N_ELEMENTS(accelerators); i++) {
        g_autofree char *named = bal_name_primary(accelerators[i].keys);
        g_auto(GStrv) keys = g_strsplit(named, "|", -1);
        gtk_application_set_accels_for_action(GTK_APPLICATION(application), accelerators[i].action,
                                              (const char *const *)keys);
    }
}

static void bal_application_activate(GApplication *application)
{
    gtk_window_present(get_front_window(application));
    bal_offer_recoveries(GTK_APPLICATION(application));
}

static void bal_application_open(GApplication *application, GFile **files, int count, const char *hint)
{
    for (int i = 0; i < count; i++) {
        g_autofree char *name = g_file_get_parse_name(files[i]);
        open_path(GTK_APPLICATION(application), g_file_peek_path(files[i]) ? g_file_peek_path(files[i]) : name);
    }
    bal_offer_recoveries(GTK_APPLICATION(application));
}

/* The welcome window has done its job once there is a project. */
static void bal_application_window_added(GtkApplication *application, GtkWindow *window)
{
    GtkWindow *front = gtk_application_get_active_window(application);
    GTK_APPLICATION_CLASS(bal_application_parent_class)->window_added(application, window);
    accept_drops(window);
    if (BAL_IS_WINDOW(window) && BAL_IS_WELCOME(front))
        gtk_window_destroy(front);
}

static void bal_application_class_init(BalApplicationClass *klass)
{
    GApplicationClass *application_class = G_APPLICATION_CLASS(klass);
    application_class->handle_local_options = bal_application_handle_local_options;
    application_class->startup = bal_application_startup;
    application_class->activate = bal_application_activate;
    application_class->open = bal_application_open;
    GTK_APPLICATION_CLASS(klass)->window_added = bal_application_window_added;
}

static void bal_application_init(BalApplication *self)
{
    GApplication *application = G_APPLICATION(self);
    g_application_set_option_context_parameter_string(application, _("[PROJECT…]"));
    g_application_add_main_option(application, "example", 0, 0, G_OPTION_ARG_NONE, _("Open the example game"), NULL);
    g_application_add_main_option(application, "version", 0, 0, G_OPTION_ARG_NONE, _("Show the version"), NULL);
}

GApplication *bal_application_new(void)
{
    return g_object_new(BAL_TYPE_APPLICATION, "application-id", BAL_APP_ID, "flags", G_APPLICATION_HANDLES_OPEN, NULL);
}
