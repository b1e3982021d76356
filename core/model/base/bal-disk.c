#include "bal-disk.h"

#include "bal-error.h"
#include "bal-limits.h"
#include "bal-staging.h"
#include "bal-system.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

enum { READ_CHUNK = 64 * 1024, MOST_LINKS = 40, ACCESS_WRITE = 2 };

void bal_prefix_error_with_path(GError **error, const char *path)
{
    g_autofree char *name = g_filename_display_name(path);
    g_prefix_error(error, "%s: ", name);
}

static gboolean fail_with_reason(GError **error, const char *path, const char *what, const char *reason)
{
    g_set_error(error, BAL_ERROR, BAL_ERROR_DISK, "%s: %s", what, reason);
    bal_prefix_error_with_path(error, path);
    return FALSE;
}

gboolean bal_disk_fail(GError **error, const char *path, const char *what, const GError *cause)
{
    /* GLib's own words name a temporary file; the system's reason comes last. */
    const char *colon = g_strrstr(cause->message, ": ");
    return fail_with_reason(error, path, what, colon ? colon + 2 : cause->message);
}

/* Reads in pieces, since a pipe or a device does not know its size. Stops just past the limit. */
static GBytes *read_up_to_limit(const char *path, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFileInputStream) stream = g_file_read(file, NULL, error);
    if (!stream)
        return NULL;

    g_autoptr(GByteArray) contents = g_byte_array_sized_new(READ_CHUNK);
    gssize count = 0;
    do {
        guint length = contents->len;
        g_byte_array_set_size(contents, length + READ_CHUNK);
        count = g_input_stream_read(G_INPUT_STREAM(stream), contents->data + length, READ_CHUNK, NULL, error);
        if (count < 0)
            return NULL;
        g_byte_array_set_size(contents, length + count);
    } while (count > 0 && contents->len <= BAL_MAX_FILE_BYTES);
    return g_byte_array_free_to_bytes(g_steal_pointer(&contents));
}

GBytes *bal_disk_read(const char *path, GError **error)
{
    g_autoptr(GError) cause = NULL;
    g_autoptr(GBytes) contents = read_up_to_limit(path, &cause);
    if (!contents) {
        bal_disk_fail(error, path, _("cannot be read"), cause);
        return NULL;
    }
    if (g_bytes_get_size(contents) > BAL_MAX_FILE_BYTES) {
        g_set_error(error, BAL_ERROR, BAL_ERROR_LIMIT, _("is larger than the limit of %d MB"),
                    BAL_MAX_FILE_BYTES >> 20);
        bal_prefix_error_with_path(error, path);
        return NULL;
    }
    return g_steal_pointer(&contents);
}

gboolean bal_disk_check_merged(GBytes *text, GError **error)
{
    static const char mark[] = "<<<<<<< ";
    gsize size = 0;
    const char *data = g_bytes_get_data(text, &size);
    int line = 1;
    for (gsize i = 0; i + strlen(mark) <= size; line += data[i++] == '\n')
        if ((i == 0 || data[i - 1] == '\n') && memcmp(data + i, mark, strlen(mark)) == 0)
            return bal_fail(error, BAL_ERROR_INVALID, _("line %d: a merge conflict begins here; resolve it first"),
                            line);
    return TRUE;
}

/* `start` is absolute, and has no link in it. */
static char *walk(const char *start, const char *path, int *links_left)
{
    const char *rest = g_path_skip_root(path);
    char *place = rest ? g_strndup(path, rest - path) : g_strdup(start);
    g_auto(GStrv) steps = g_strsplit_set(rest ? rest : path, "/" G_DIR_SEPARATOR_S, -1);
    for (char **step = steps; *step; step++) {
        g_autofree char *from = place;
        g_autofree char *next = g_canonicalize_filename(*step, from);
        g_autofree char *link = *links_left > 0 ? g_file_read_link(next, NULL) : NULL;
        *links_left -= link != NULL;
        place = link ? walk(from, link, links_left) : bal_system_respell(next);
    }
    return place;
}

char *bal_disk_follow_links(const char *path)
{
    g_autofree char *here = g_get_current_dir();
    g_autofree char *whole = g_path_is_absolute(path) ? g_strdup(path) : g_build_filename(here, path, NULL);
    int links_left = MOST_LINKS;
    return walk(NULL, whole, &links_left);
}

/* So that a rename outlives a power cut. Not every system can do it. */
static void flush_folder(const char *path)
{
    int folder = g_open(path, O_RDONLY, 0);
    if (folder >= 0) {
        g_fsync(folder);
        g_close(folder, NULL);
    }
}

gboolean bal_disk_write_like(const char *path, const char *model, gconstpointer data, gsize size, GError **error)
{
    /* Renaming over a symbolic link would replace the link, not the file that the user means. */
    g_autofree char *target = bal_disk_follow_links(path);
    gboolean exists = g_file_test(target, G_FILE_TEST_EXISTS);
    if (exists && !g_file_test(target, G_FILE_TEST_IS_REGULAR))
        return fail_with_reason(error, path, _("cannot be written"), _("it is not a regular file"));

    g_autofree char *folder = g_path_get_dirname(target);
    g_autofree char *name = g_path_get_basename(target);
    g_autoptr(BalStaging) staging =
        exists && g_access(target, ACCESS_WRITE) != 0 ? NULL : bal_staging_new(folder, name);
    if (!staging)
        return fail_with_reason(error, path, _("cannot be written"), g_strerror(errno));

    g_autofree char *staged = g_build_filename(staging, "new", NULL);
    g_autoptr(GError) cause = NULL;
    if (!g_file_set_contents_full(staged, data, (gssize)size, G_FILE_SET_CONTENTS_DURABLE, 0666, &cause))
        return bal_disk_fail(error, path, _("cannot be written"), cause);
    bal_staging_copy_access(staged, model);
    const char *reason = bal_system_replace(staged, target);
    if (reason)
        return fail_with_reason(error, path, _("cannot be written"), reason);
    flush_folder(folder);
    return TRUE;
}

gboolean bal_disk_write(const char *path, gconstpointer data, gsize size, GError **error)
{
    return bal_disk_write_like(path, path, data, size, error);
}
