#include "bal-folder.h"

#include "bal-disk.h"
#include "bal-error.h"
#include "bal-notes.h"
#include "bal-swap.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

enum { ACCESS_WRITE = 2, MOST_NAMED = 8 };

/* What the folder's lists say. */
typedef struct {
    GHashTable *lines;   /* "CHECKSUM  NAME", of every format */
    GHashTable *names;   /* the same */
    BalFiles *own_names; /* of this format, with no contents */
} Lists;

typedef struct {
    const char *folder;
    Lists lists;
    GString *interim;            /* the new list, and the lines of the files that are about to be replaced or removed */
    GPtrArray *edited, *foreign; /* the names of the user's files that are in the way */
    GArray *changes;
    BalExportReport *report;
} Update;

static void update_clear(Update *update)
{
    g_hash_table_unref(update->lists.lines);
    g_hash_table_unref(update->lists.names);
    g_tree_unref(update->lists.own_names);
    g_string_free(update->interim, TRUE);
    g_ptr_array_unref(update->edited);
    g_ptr_array_unref(update->foreign);
    g_array_unref(update->changes);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Update, update_clear)

/* NULL where there is no such regular file. */
static GBytes *read_file(const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return g_file_test(path, G_FILE_TEST_IS_REGULAR) ? bal_disk_read(path, NULL) : NULL;
}

static void parse_list(Lists *lists, GBytes *list, gboolean is_own)
{
    gsize size = 0;
    const char *data = list ? g_bytes_get_data(list, &size) : NULL;
    g_autofree char *text = g_strndup(size ? data : "", size);

    g_autoptr(GRegex) line = g_regex_new("^([0-9a-f]+  (\\S+))\r?$", G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(line, text, 0, &match); g_match_info_matches(match); g_match_info_next(match, NULL)) {
        /* Whatever the list says, nothing outside the folder is touched. */
        g_autofree char *name = g_match_info_fetch(match, 2);
        if (!bal_file_name_is_safe(name))
            continue;
        g_hash_table_add(lists->lines, g_match_info_fetch(match, 1));
        g_hash_table_add(lists->names, g_strdup(name));
        if (is_own)
            g_tree_insert(lists->own_names, g_strdup(name), NULL);
    }
}

static Lists read_lists(const char *path, const char *own)
{
    Lists lists = {
        .lines = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .own_names = bal_files_new(),
    };
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));)
        if (g_pattern_match_simple(".baldosa-*-files", name)) {
            g_autoptr(GBytes) list = read_file(path, name);
            parse_list(&lists, list, g_str_equal(name, own));
        }
    return lists;
}

static char *print_line(const char *name, GBytes *contents)
{
    g_autofree char *sum = bal_disk_checksum(contents);
    return g_strconcat(sum, "  ", name, NULL);
}

static GString *print_list(BalFiles *files)
{
    GString *list = g_string_new(NULL);
    for (GTreeNode *file = g_tree_node_first(files); file; file = g_tree_node_next(file)) {
        g_autofree char *line = print_line(g_tree_node_key(file), g_tree_node_value(file));
        g_string_append_printf(list, "%s\n", line);
    }
    return list;
}

/* As it was before git checked it out on Windows, which is no edit. */
static GBytes *without_carriage_returns(GBytes *contents)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(contents, &size);
    GString *text = g_string_new_len(data, (gssize)size);
    g_string_replace(text, "\r\n", "\n", 0);
    return g_string_free_to_bytes(text);
}

static gboolean is_listed(const Update *update, const char *name, GBytes *contents)
{
    g_autofree char *line = print_line(name, contents);
    return g_hash_table_contains(update->lists.lines, line);
}

/* Plans to replace or remove a file that holds `old`, unless it is the user's. */
static gboolean plan_change(Update *update, const char *name, GBytes *old, GBytes *contents)
{
    if (old) {
        g_autoptr(GBytes) plain = is_listed(update, name, old) ? g_bytes_ref(old) : without_carriage_returns(old);
        if (!is_listed(update, name, plain))
            return FALSE;
        g_autofree char *line = print_line(name, plain);
        g_string_append_printf(update->interim, "%s\n", line);
    }
    g_array_append_vals(update->changes, &(BalFileChange){name, contents}, 1);
    return TRUE;
}

/* The path of the first of a name's subfolders that is a file, or a link, which could lead anywhere; or else NULL. */
static char *find_false_subfolder(const char *folder, const char *name)
{
    for (const char *slash = strchr(name, '/'); slash; slash = strchr(slash + 1, '/')) {
        g_autofree char *subfolder = g_strndup(name, slash - name);
        g_autofree char *path = g_build_filename(folder, subfolder, NULL);
        g_autoptr(GFile) file = g_file_new_for_path(path);
        GFileType type = g_file_query_file_type(file, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL);
        if (type != G_FILE_TYPE_DIRECTORY && type != G_FILE_TYPE_UNKNOWN)
            return g_steal_pointer(&path);
    }
    return NULL;
}

static gboolean plan_writing(Update *update, const char *name, GBytes *contents, GError **error)
{
    g_autofree char *obstacle = find_false_subfolder(update->folder, name);
    if (obstacle) {
        g_set_error_literal(error, BAL_ERROR, BAL_ERROR_DISK,
                            _("is a file or a link, where the export needs a folder"));
        bal_prefix_error_with_path(error, obstacle);
        return FALSE;
    }
    g_autoptr(GBytes) old = read_file(update->folder, name);
    if (old && g_bytes_equal(old, contents)) {
        update->report->unchanged++;
        return TRUE;
    }

    g_autofree char *path = g_build_filename(update->folder, name, NULL);
    gboolean exists = g_file_test(path, G_FILE_TEST_EXISTS);
    gboolean is_regular = g_file_test(path, G_FILE_TEST_IS_REGULAR);
    if (exists && (!is_regular || g_access(path, ACCESS_WRITE) != 0)) {
        g_set_error(error, BAL_ERROR, BAL_ERROR_DISK, _("cannot be replaced: %s"),
                    is_regular ? g_strerror(errno) : _("it is not a regular file"));
        bal_prefix_error_with_path(error, path);
        return FALSE;
    }
    if ((old || !exists) && plan_change(update, name, old, contents))
        update->report->written++;
    else
        g_ptr_array_add(g_hash_table_contains(update->lists.names, name) ? update->edited : update->foreign,
                        (gpointer)name);
    return TRUE;
}

static void plan_removing(Update *update, const char *name, GPtrArray *notes)
{
    g_autofree char *obstacle = find_false_subfolder(update->folder, name);
    g_autoptr(GBytes) old = obstacle ? NULL : read_file(update->folder, name);
    if (old && plan_change(update, name, old, NULL))
        update->report->removed++;
    else if (old)
        bal_add_note(notes, _("%s is no longer needed, but it was changed after its export, so it stays."), name);
}

static gboolean check_nothing_is_in_the_way(const Update *update, GError **error)
{
    const GPtrArray *names = update->edited->len ? update->edited : update->foreign;
    if (names->len == 0)
        return TRUE;
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint i = 0; i < MIN(names->len, MOST_NAMED); i++) {
        g_autofree char *path = g_build_filename(update->folder, names->pdata[i], NULL);
        g_autofree char *shown = g_filename_display_name(path);
        g_string_append_printf(list, "%s%s", i ? ", " : "", shown);
    }
    if (names->len > MOST_NAMED)
        g_string_append(list, ", …");
    return bal_fail(error, BAL_ERROR_DISK,
                    names == update->edited
                        ? ngettext("%s: was edited after its export, so nothing was written. Move it away, delete it "
                                   "or choose another folder",
                                   "%s: were edited after their export, so nothing was written. Move them away, "
                                   "delete them or choose another folder",
                                   names->len)
                        : ngettext("%s: is not from an earlier export to this folder, so nothing was written. Move it "
                                   "away or choose another folder",
                                   "%s: are not from an earlier export to this folder, so nothing was written. Move "
                                   "them away or choose another folder",
                                   names->len),
                    list->str);
}

/* Only an empty folder can be removed, so one that holds anything of the user's stays. */
static void remove_empty_subfolders(const char *folder, const char *name)
{
    g_autofree char *obstacle = find_false_subfolder(folder, name);
    g_autofree char *subfolder = g_strdup(name);
    for (char *slash; !obstacle && (slash = strrchr(subfolder, '/'));) {
        *slash = '\0';
        g_autofree char *path = g_build_filename(folder, subfolder, NULL);
        g_rmdir(path);
    }
}

/* Those that stay the export's own. */
static BalFiles *select_files(BalFiles *all, const char *generated)
{
    g_autofree char *start = generated ? g_strconcat(generated, "/", NULL) : g_strdup("");
    BalFiles *files = bal_files_new();
    for (GTreeNode *file = g_tree_node_first(all); file; file = g_tree_node_next(file))
        if (g_str_has_prefix(g_tree_node_key(file), start))
            bal_files_add_bytes(files, g_strdup(g_tree_node_key(file)), g_tree_node_value(file));
    return files;
}

/* At the first export, a file that is there already may be nothing like the one that the others expect. */
static void plan_giving(Update *update, const char *name, GBytes *contents, GPtrArray *notes)
{
    g_autofree char *path = g_build_filename(update->folder, name, NULL);
    if (!g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_SYMLINK)) {
        plan_change(update, name, NULL, contents);
        update->report->written++;
        return;
    }
    update->report->unchanged++;
    g_autoptr(GBytes) old = read_file(update->folder, name);
    if (g_tree_nnodes(update->lists.own_names) == 0 && !(old && g_bytes_equal(old, contents)))
        bal_add_note(notes, _("%s was there already, so it stays as it is."), name);
}

gboolean bal_folder_update(const char *folder, const char *format, const char *generated, BalFiles *files,
                           BalExportReport *report, GPtrArray *notes, GError **error)
{
    g_autofree char *list_name = g_strdup_printf(".baldosa-%s-files", format);
    g_autoptr(BalFiles) own = select_files(files, generated);
    g_auto(Update) update = {
        .folder = folder,
        .lists = read_lists(folder, list_name),
        .interim = print_list(own),
        .edited = g_ptr_array_new(),
        .foreign = g_ptr_array_new(),
        .changes = g_array_new(FALSE, FALSE, sizeof(BalFileChange)),
        .report = report,
    };
    g_autoptr(GBytes) list = g_bytes_new(update.interim->str, update.interim->len);

    for (GTreeNode *file = g_tree_node_first(own); file; file = g_tree_node_next(file))
        if (!plan_writing(&update, g_tree_node_key(file), g_tree_node_value(file), error))
            return FALSE;
    if (!check_nothing_is_in_the_way(&update, error))
        return FALSE;
    for (GTreeNode *file = g_tree_node_first(files); file; file = g_tree_node_next(file))
        if (!g_tree_lookup(own, g_tree_node_key(file)))
            plan_giving(&update, g_tree_node_key(file), g_tree_node_value(file), notes);
    for (GTreeNode *file = g_tree_node_first(update.lists.own_names); file; file = g_tree_node_next(file))
        if (!g_tree_lookup(own, g_tree_node_key(file)))
            plan_removing(&update, g_tree_node_key(file), notes);

    g_autoptr(GBytes) old_list = read_file(folder, list_name);
    if (update.changes->len == 0 && old_list && g_bytes_equal(old_list, list))
        return TRUE;
    /* Meanwhile the list has the old files and the new, so that the next export knows both if this one is killed. */
    g_autoptr(GBytes) both = g_bytes_new(update.interim->str, update.interim->len);
    g_array_prepend_vals(update.changes, &(BalFileChange){list_name, both}, 1);
    g_array_append_vals(update.changes, &(BalFileChange){list_name, list}, 1);
    if (!bal_swap_files(folder, list_name, (const BalFileChange *)update.changes->data, (int)update.changes->len,
                        error))
        return FALSE;
    for (GTreeNode *file = g_tree_node_first(update.lists.own_names); file; file = g_tree_node_next(file))
        if (!g_tree_lookup(own, g_tree_node_key(file)))
            remove_empty_subfolders(folder, g_tree_node_key(file));
    return TRUE;
}
