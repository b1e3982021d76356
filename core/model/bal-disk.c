#include "bal-disk.h"

#include "bal-error.h"
#include "bal-limits.h"

#include <errno.h>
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

/* Renaming over a symbolic link would replace the link, not the file that the user means. */
static char *follow_links(const char *path)
{
    char *target = g_strdup(path);
    for (int i = 0; i < MOST_LINKS; i++) {
        g_autofree char *link = g_file_read_link(target, NULL);
        if (!link)
            break;
        g_autofree char *folder = g_path_get_dirname(target);
        g_free(target);
        target = g_path_is_absolute(link) ? g_strdup(link) : g_build_filename(folder, link, NULL);
    }
    return target;
}

gboolean bal_disk_write(const char *path, gconstpointer data, gsize size, GError **error)
{
    g_autofree char *target = follow_links(path);
    GStatBuf old;
    gboolean exists = g_stat(target, &old) == 0;
    if (exists && !g_file_test(target, G_FILE_TEST_IS_REGULAR))
        return fail_with_reason(error, path, _("cannot be written"), _("it is not a regular file"));
    if (exists && g_access(target, ACCESS_WRITE) != 0)
        return fail_with_reason(error, path, _("cannot be written"), g_strerror(errno));

    g_autoptr(GError) cause = NULL;
    if (!g_file_set_contents_full(target, data, (gssize)size,
                                  G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                  exists ? (int)(old.st_mode & 0777) : 0666, &cause))
        return bal_disk_fail(error, path, _("cannot be written"), cause);
    return TRUE;
}
