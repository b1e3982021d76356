/* Reading and writing whole files. Errors begin with the file's name. */
#pragma once

#include <glib.h>

/* Refuses a file past BAL_MAX_FILE_BYTES. */
GBytes *bal_disk_read(const char *path, GError **error);

/* Fails, naming the line but no file, where version control has left a conflict in the text. */
gboolean bal_disk_check_merged(GBytes *text, GError **error);

/* Afterwards the file is the old one or the new one, whole, whatever happens meanwhile. It keeps its permissions. */
gboolean bal_disk_write(const char *path, gconstpointer data, gsize size, GError **error);

/* The same, with the permissions of the file `model`. */
gboolean bal_disk_write_like(const char *path, const char *model, gconstpointer data, gsize size, GError **error);

/* The absolute path that is left when every symbolic link in `path` is followed. The file need not exist. */
char *bal_disk_follow_links(const char *path);

static inline char *bal_disk_checksum(GBytes *contents)
{
    return g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, contents);
}

/* Puts the file's name before an error's message. */
void bal_prefix_error_with_path(GError **error, const char *path);

/* Turns the failure of a GLib file function into "PATH: `what`: the system's reason". Returns FALSE. */
gboolean bal_disk_fail(GError **error, const char *path, const char *what, const GError *cause);
