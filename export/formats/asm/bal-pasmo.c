#include "bal-pasmo.h"

#include "bal-disk.h"
#include "bal-error.h"
#include "bal-format.h"
#include "bal-system.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define BINARY "out.bin"
#define SYMBOLS "out.sym"

static char *find_pasmo(GError **error)
{
    char *path = bal_system_find_helper("pasmo");
    if (!path)
        g_set_error(error, BAL_ERROR, BAL_ERROR_DISK,
                    _("this format is assembled by pasmo, which was not found; install it, or add its folder to PATH"));
    return path;
}

gboolean bal_pasmo_check(GError **error)
{
    g_autofree char *path = find_pasmo(error);
    return path != NULL;
}

static gboolean write_sources(const BalListing *listing, const char *folder, GError **error)
{
    g_autoptr(BalFiles) files = bal_files_new();
    g_autoptr(BalOutput) plain = bal_output_new();
    bal_asm_print_units(listing->units, listing->project->settings, plain, files);
    for (GTreeNode *file = g_tree_node_first(files); file; file = g_tree_node_next(file)) {
        g_autofree char *path = g_build_filename(folder, g_tree_node_key(file), NULL);
        gsize size = 0;
        const char *text = g_bytes_get_data(g_tree_node_value(file), &size);
        if (!g_file_set_contents_full(path, text, (gssize)size, G_FILE_SET_CONTENTS_NONE, 0666, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean run(const char *folder, const char *name, GError **error)
{
    g_autofree char *pasmo = find_pasmo(error);
    g_autofree char *source = g_strconcat(name, ".asm", NULL);
    const char *words[] = {pasmo, "--bin", source, BINARY, SYMBOLS, NULL};
    g_autofree char *complaint = NULL;
    int status = 0;
    if (!pasmo || !g_spawn_sync(folder, (char **)words, NULL, G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL, NULL, &complaint,
                                &status, error))
        return FALSE;
    if (g_spawn_check_wait_status(status, NULL))
        return TRUE;
    g_autofree char *text = g_utf8_make_valid(g_strstrip(complaint), -1);
    return bal_fail(error, BAL_ERROR_INVALID, _("pasmo could not assemble the export: %s"), text);
}

static GBytes *read_result(const char *folder, const char *name, GError **error)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return bal_disk_read(path, error);
}

static void remove_folder(const char *folder)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_remove(path);
    }
    g_rmdir(folder);
}

GBytes *bal_pasmo_assemble(const BalListing *listing, const char *name, GString *symbols, GError **error)
{
    g_autofree char *folder = g_dir_make_tmp("baldosa-XXXXXX", error);
    if (!folder)
        return NULL;
    gboolean has_run = write_sources(listing, folder, error) && run(folder, name, error);
    g_autoptr(GBytes) list = has_run ? read_result(folder, SYMBOLS, error) : NULL;
    GBytes *binary = list ? read_result(folder, BINARY, error) : NULL;
    remove_folder(folder);
    if (binary && symbols) {
        g_string_append_len(symbols, g_bytes_get_data(list, NULL), (gssize)g_bytes_get_size(list));
        /* An export is the same on every system. */
        g_string_replace(symbols, "\r\n", "\n", 0);
    }
    return binary;
}
