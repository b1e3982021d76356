#include "bal-files.h"

#include <string.h>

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
    g_return_if_fail(bal_file_name_is_safe(name));
    g_tree_insert(files, name, g_string_free_to_bytes(contents));
}

void bal_files_add_bytes(BalFiles *files, char *name, GBytes *contents)
{
    g_return_if_fail(bal_file_name_is_safe(name));
    g_tree_insert(files, name, g_bytes_ref(contents));
}

gboolean bal_file_name_is_safe(const char *name)
{
    g_auto(GStrv) parts = g_strsplit(name, "/", -1);
    for (char **part = parts; *part; part++)
        if (!**part || **part == '.' || g_str_has_suffix(*part, ".") ||
            (*part)[strspn(*part, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "_-.")])
            return FALSE;
    return *parts != NULL;
}
