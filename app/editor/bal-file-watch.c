#include "bal-file-watch.h"

#include "bal-disk.h"

#include <gio/gio.h>

enum { QUIET_MILLISECONDS = 150 };

struct BalFileWatch {
    char *path, *target; /* the second with links followed */
    GFileMonitor *of_path, *of_target;
    guint timer;
    BalFileChanged on_changed;
    gpointer data;
};

static void call_back_soon(BalFileWatch *watch);

static GFileMonitor *start_monitor(BalFileWatch *watch, const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    GFileMonitor *monitor = g_file_monitor_file(file, G_FILE_MONITOR_NONE, NULL, NULL);
    if (monitor)
        g_signal_connect_swapped(monitor, "changed", G_CALLBACK(call_back_soon), watch);
    return monitor;
}

static void stop_monitor(BalFileWatch *watch, GFileMonitor *monitor)
{
    if (!monitor)
        return;
    g_signal_handlers_disconnect_by_data(monitor, watch);
    g_file_monitor_cancel(monitor);
    g_object_unref(monitor);
}

static gboolean call_back(gpointer data)
{
    BalFileWatch *watch = data;
    watch->timer = 0;

    /* The change may have been to where a link leads. */
    g_autofree char *last_target = watch->target;
    watch->target = bal_disk_follow_links(watch->path);
    if (!g_str_equal(watch->target, last_target)) {
        stop_monitor(watch, watch->of_target);
        watch->of_target = start_monitor(watch, watch->target);
    }
    watch->on_changed(watch->data);
    return G_SOURCE_REMOVE;
}

static void call_back_soon(BalFileWatch *watch)
{
    g_clear_handle_id(&watch->timer, g_source_remove);
    watch->timer = g_timeout_add(QUIET_MILLISECONDS, call_back, watch);
}

BalFileWatch *bal_file_watch_new(const char *path, BalFileChanged on_changed, gpointer data)
{
    BalFileWatch *watch = g_new(BalFileWatch, 1);
    *watch = (BalFileWatch){.path = g_strdup(path), .target = g_strdup(path), .on_changed = on_changed, .data = data};
    watch->of_path = start_monitor(watch, path);
    call_back_soon(watch);
    return watch;
}

void bal_file_watch_free(BalFileWatch *watch)
{
    stop_monitor(watch, watch->of_path);
    stop_monitor(watch, watch->of_target);
    g_clear_handle_id(&watch->timer, g_source_remove);
    g_free(watch->path);
    g_free(watch->target);
    g_free(watch);
}
