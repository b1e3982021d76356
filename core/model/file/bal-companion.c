#include "bal-companion.h"

static char *fold_name(const char *name)
{
    g_autofree char *valid = g_filename_display_name(name);
    g_autofree char *folded = g_utf8_casefold(valid, -1);
    return g_utf8_normalize(folded, -1, G_NORMALIZE_DEFAULT);
}

static char *join_path(const char *folder, const char *name)
{
    return g_str_equal(folder, ".") ? g_strdup(name) : g_build_filename(folder, name, NULL);
}

/* The entry of just that name, or else the only one that Windows would take for it. */
static char *find_entry(const char *folder, const char *name)
{
    g_autofree char *exact = join_path(folder, name);
    if (g_file_test(exact, G_FILE_TEST_EXISTS))
        return g_steal_pointer(&exact);

    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    g_autofree char *wanted = fold_name(name);
    g_autofree char *found = NULL;
    for (const char *entry = NULL; entries && (entry = g_dir_read_name(entries));) {
        g_autofree char *folded = fold_name(entry);
        if (!g_str_equal(folded, wanted))
            continue;
        if (found)
            return NULL;
        found = join_path(folder, entry);
    }
    return g_steal_pointer(&found);
}

char *bal_find_companion(const char *holder, const char *name)
{
    g_autofree char *portable = g_strdelimit(g_strdup(name), "\\", '/');
    /* Windows would ask another computer for such a file. */
    if (g_str_has_prefix(portable, "//"))
        return NULL;
    gsize root = g_path_is_absolute(portable) ? (gsize)(g_path_skip_root(portable) - portable) : 0;
    g_autofree char *path = root ? g_strndup(portable, root) : g_path_get_dirname(holder);
    g_auto(GStrv) steps = g_strsplit(portable + root, "/", -1);
    for (char **step = steps; *step && path; step++) {
        g_autofree char *folder = path;
        path = find_entry(folder, *step);
    }
    return path && g_file_test(path, G_FILE_TEST_IS_REGULAR) ? g_steal_pointer(&path) : NULL;
}
