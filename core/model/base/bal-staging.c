#include "bal-staging.h"

#include <gio/gio.h>
#include <glib/gstdio.h>

static void remove_folder(const char *path)
{
    g_autoptr(GDir) folder = g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open(path, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *file = g_build_filename(path, name, NULL);
        g_remove(file);
    }
    g_clear_pointer(&folder, g_dir_close);
    g_rmdir(path);
}

static void remove_leftovers(const char *path, const char *prefix)
{
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));)
        if (g_str_has_prefix(name, prefix)) {
            g_autofree char *leftover = g_build_filename(path, name, NULL);
            remove_folder(leftover);
        }
}

BalStaging *bal_staging_new(const char *folder, const char *purpose)
{
    /* Programs that write other things to the same folder at the same time are left alone. */
    g_autofree char *prefix = g_strdup_printf(".baldosa-staging-%08x-", g_str_hash(purpose));
    remove_leftovers(folder, prefix);
    g_autofree char *name = g_strconcat(prefix, "XXXXXX", NULL);
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return g_mkdtemp(path) ? g_steal_pointer(&path) : NULL;
}

void bal_staging_free(BalStaging *staging)
{
    remove_folder(staging);
    g_free(staging);
}

void bal_staging_copy_access(const char *staged, const char *model)
{
    GStatBuf status;
    if (g_stat(model, &status) != 0)
        return;
    g_autoptr(GFile) file = g_file_new_for_path(staged);
    g_file_set_attribute_uint32(file, G_FILE_ATTRIBUTE_UNIX_GID, status.st_gid, G_FILE_QUERY_INFO_NONE, NULL, NULL);
    g_file_set_attribute_uint32(file, G_FILE_ATTRIBUTE_UNIX_UID, status.st_uid, G_FILE_QUERY_INFO_NONE, NULL, NULL);
    g_chmod(staged, (int)(status.st_mode & 0777));
}
