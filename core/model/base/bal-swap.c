/* The new files, and copies of the old, are written to a staging folder first. Then each new one is renamed over the
 * old, so that a file is whole at every moment, and the copies let that be undone. */
#include "bal-swap.h"

#include "bal-disk.h"
#include "bal-error.h"
#include "bal-staging.h"
#include "bal-system.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

typedef struct {
    char *target, *staged, *kept;
    gboolean had_old, is_done;
} Swap;

static void swap_clear(gpointer data)
{
    Swap *swap = data;
    g_free(swap->target);
    g_free(swap->staged);
    g_free(swap->kept);
}

static gboolean fail_with_reason(GError **error, const char *path, const char *reason)
{
    g_set_error(error, BAL_ERROR, BAL_ERROR_DISK, "%s: %s", _("cannot be written"), reason);
    bal_prefix_error_with_path(error, path);
    return FALSE;
}

static gboolean fail_with_errno(GError **error, const char *path)
{
    return fail_with_reason(error, path, g_strerror(errno));
}

static gboolean stage(const Swap *swap, GBytes *contents, GError **error)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(contents, &size);
    g_autoptr(GError) cause = NULL;
    if (!g_file_set_contents_full(swap->staged, data, (gssize)size, G_FILE_SET_CONTENTS_NONE, 0666, &cause))
        return bal_disk_fail(error, swap->target, _("cannot be written"), cause);
    bal_staging_copy_access(swap->staged, swap->target);
    return TRUE;
}

static gboolean keep_old(Swap *swap, GError **error)
{
    g_autoptr(GFile) old = g_file_new_for_path(swap->target);
    g_autoptr(GFile) copy = g_file_new_for_path(swap->kept);
    g_autoptr(GError) cause = NULL;
    swap->had_old = g_file_test(swap->target, G_FILE_TEST_IS_REGULAR);
    return !swap->had_old ||
           g_file_copy(old, copy, G_FILE_COPY_NOFOLLOW_SYMLINKS | G_FILE_COPY_ALL_METADATA, NULL, NULL, NULL, &cause) ||
           bal_disk_fail(error, swap->target, _("cannot be written"), cause);
}

static gboolean apply(Swap *swap, gboolean has_new, GError **error)
{
    const char *reason = has_new                       ? bal_system_replace(swap->staged, swap->target)
                         : g_remove(swap->target) == 0 ? NULL
                                                       : g_strerror(errno);
    swap->is_done = !reason;
    return swap->is_done || fail_with_reason(error, swap->target, reason);
}

static void undo(const Swap *swap)
{
    if (swap->is_done && swap->had_old)
        bal_system_replace(swap->kept, swap->target);
    else if (swap->is_done)
        g_remove(swap->target);
}

static gboolean swap_all(const char *folder, const char *purpose, const BalFileChange *changes, int count,
                         GError **error)
{
    g_autoptr(BalStaging) staging = bal_staging_new(folder, purpose);
    if (!staging)
        return fail_with_errno(error, folder);

    g_autoptr(GArray) swaps = g_array_new(FALSE, FALSE, sizeof(Swap));
    g_array_set_clear_func(swaps, swap_clear);
    gboolean succeeded = TRUE;
    for (int i = 0; i < count && succeeded; i++) {
        Swap swap = {.target = g_build_filename(folder, changes[i].name, NULL),
                     .staged = g_strdup_printf("%s" G_DIR_SEPARATOR_S "%d", staging, i)};
        swap.kept = g_strconcat(swap.staged, ".old", NULL);
        succeeded = keep_old(&swap, error) && (!changes[i].contents || stage(&swap, changes[i].contents, error));
        g_array_append_val(swaps, swap);
    }
    for (int i = 0; i < count && succeeded; i++)
        succeeded = apply(&g_array_index(swaps, Swap, i), changes[i].contents != NULL, error);
    for (guint i = swaps->len; !succeeded && i > 0; i--)
        undo(&g_array_index(swaps, Swap, i - 1));
    return succeeded;
}

/* Appends to `made` the folder and those of its parents that did not exist, the outermost first. */
static gboolean make_folder(const char *folder, GPtrArray *made, GError **error)
{
    int first = (int)made->len;
    g_autofree char *path = g_canonicalize_filename(folder, NULL);
    while (*g_path_skip_root(path) && !g_file_test(path, G_FILE_TEST_EXISTS)) {
        g_ptr_array_insert(made, first, path);
        path = g_path_get_dirname(path);
    }
    return g_mkdir_with_parents(folder, 0777) == 0 || fail_with_errno(error, folder);
}

gboolean bal_swap_files(const char *folder, const char *purpose, const BalFileChange *changes, int count,
                        GError **error)
{
    g_autoptr(GPtrArray) made = g_ptr_array_new_with_free_func(g_free);
    gboolean succeeded = make_folder(folder, made, error);
    for (int i = 0; i < count && succeeded; i++) {
        g_autofree char *path = g_build_filename(folder, changes[i].name, NULL);
        g_autofree char *parent = g_path_get_dirname(path);
        succeeded = make_folder(parent, made, error);
    }
    succeeded = succeeded && swap_all(folder, purpose, changes, count, error);
    for (guint i = made->len; !succeeded && i > 0; i--)
        g_rmdir(made->pdata[i - 1]);
    return succeeded;
}
