#include "bal-folder.h"

#include "bal-disk.h"
#include "bal-error.h"
#include "bal-notes.h"
#include "bal-swap.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

enum { ACCESS_WRITE = 2 };

static int compare_names(gconstpointer a, gconstpointer b, gpointer unused)
{
    return strcmp(a, b);
}

BalFiles *bal_files_new(void)
{
    return g_tree_new_full(compare_names, NULL, g_free, (GDestroyNotify)g_bytes_unref);
}

void bal_files_add(BalFiles *files, char *name, GString *contents)
{
    g_tree_insert(files, name, g_string_free_to_bytes(contents));
}

void bal_files_add_bytes(BalFiles *files, char *name, GBytes *contents)
{
    g_tree_insert(files, name, g_bytes_ref(contents));
}

typedef struct {
    const BalFolder *folder;
    BalFiles *listed; /* the last export's checksums, by name */
    GArray *changes;
    BalExportReport *report;
} Update;

/* NULL where there is no such regular file. */
static GBytes *read_file(const BalFolder *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder->path, name, NULL);
    return g_file_test(path, G_FILE_TEST_IS_REGULAR) ? bal_disk_read(path, NULL) : NULL;
}

static BalFiles *parse_list(GBytes *list)
{
    BalFiles *listed = bal_files_new();
    gsize size = 0;
    const char *data = list ? g_bytes_get_data(list, &size) : NULL;
    g_autofree char *text = g_strndup(size ? data : "", size);

    /* Plain names only: whatever the list says, nothing outside the folder is touched. */
    g_autoptr(GRegex) line = g_regex_new("^([0-9a-f]+)  (\\w+\\.\\w+)\r?$", G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(line, text, 0, &match); g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_autofree char *sum = g_match_info_fetch(match, 1);
        bal_files_add(listed, g_match_info_fetch(match, 2), g_string_new(sum));
    }
    return listed;
}

static GBytes *print_list(BalFiles *files)
{
    GString *list = g_string_new(NULL);
    for (GTreeNode *file = g_tree_node_first(files); file; file = g_tree_node_next(file)) {
        g_autofree char *sum = bal_disk_checksum(g_tree_node_value(file));
        g_string_append_printf(list, "%s  %s\n", sum, (const char *)g_tree_node_key(file));
    }
    return g_string_free_to_bytes(list);
}

static gboolean begins_with(GBytes *contents, const char *start)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(contents, &size);
    return size >= strlen(start) && memcmp(data, start, strlen(start)) == 0;
}

/* Why an existing file must not be replaced, or NULL. `old` is what it holds, where that could be read. */
static const char *find_obstacle(const Update *update, const char *name, const char *path, GBytes *old)
{
    const char *signature = update->folder->signature;
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return _("it is not a regular file");
    if (g_access(path, ACCESS_WRITE) != 0)
        return g_strerror(errno);
    if (!g_tree_lookup(update->listed, name) && !(old && signature && begins_with(old, signature)))
        return _("it is not from an earlier export in this format; move it away or choose another folder");
    return NULL;
}

static void add_change(Update *update, const char *name, GBytes *contents)
{
    BalChange change = {name, contents};
    g_array_append_val(update->changes, change);
}

static gboolean plan_writing(Update *update, const char *name, GBytes *contents, GError **error)
{
    g_autoptr(GBytes) old = read_file(update->folder, name);
    if (old && g_bytes_equal(old, contents)) {
        update->report->unchanged++;
        return TRUE;
    }

    g_autofree char *path = g_build_filename(update->folder->path, name, NULL);
    const char *obstacle = g_file_test(path, G_FILE_TEST_EXISTS) ? find_obstacle(update, name, path, old) : NULL;
    if (obstacle) {
        g_set_error(error, BAL_ERROR, BAL_ERROR_DISK, _("cannot be replaced: %s"), obstacle);
        bal_prefix_error_with_path(error, path);
        return FALSE;
    }
    add_change(update, name, contents);
    update->report->written++;
    return TRUE;
}

static void plan_removing(Update *update, const char *name, GBytes *listed_sum, GPtrArray *notes)
{
    g_autoptr(GBytes) old = read_file(update->folder, name);
    if (!old)
        return;
    g_autofree char *sum = bal_disk_checksum(old);
    if (begins_with(listed_sum, sum)) {
        add_change(update, name, NULL);
        update->report->removed++;
    } else {
        bal_add_note(notes, _("%s is no longer needed, but it was changed after its export, so it stays."), name);
    }
}

gboolean bal_folder_update(const BalFolder *folder, BalFiles *files, BalExportReport *report, GPtrArray *notes,
                           GError **error)
{
    g_autofree char *list_name = g_strdup_printf(".baldosa-%s-files", folder->format);
    g_autoptr(GBytes) old_list = read_file(folder, list_name);
    g_autoptr(BalFiles) listed = parse_list(old_list);
    g_autoptr(GArray) changes = g_array_new(FALSE, FALSE, sizeof(BalChange));
    Update update = {folder, listed, changes, report};

    for (GTreeNode *file = g_tree_node_first(files); file; file = g_tree_node_next(file))
        if (!plan_writing(&update, g_tree_node_key(file), g_tree_node_value(file), error))
            return FALSE;
    for (GTreeNode *file = g_tree_node_first(listed); file; file = g_tree_node_next(file))
        if (!g_tree_lookup(files, g_tree_node_key(file)))
            plan_removing(&update, g_tree_node_key(file), g_tree_node_value(file), notes);

    g_autoptr(GBytes) list = print_list(files);
    /* The list goes first, so that the next export knows the files of one that was cut short. */
    if (!old_list || !g_bytes_equal(old_list, list))
        g_array_prepend_vals(changes, &(BalChange){list_name, list}, 1);
    return changes->len == 0 ||
           bal_swap_files(folder->path, (const BalChange *)changes->data, (int)changes->len, error);
}
