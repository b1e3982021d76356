#include "bal-project-paths.h"

#include "bal-companion.h"

#include <gio/gio.h>

char *bal_path_resolve(const char *project_path, const char *stored)
{
    g_autofree char *file = project_path ? g_canonicalize_filename(project_path, NULL) : NULL;
    g_autofree char *folder = file ? g_path_get_dirname(file) : g_strdup(g_get_home_dir());
    g_autofree char *path = g_canonicalize_filename(stored, folder);
    /* On Windows, a name in the wrong case goes unnoticed. */
    char *found = g_file_test(path, G_FILE_TEST_EXISTS) ? NULL : bal_find_companion(path, path);
    return found ? found : g_steal_pointer(&path);
}

char *bal_path_store(const char *project_path, const char *absolute)
{
    if (!project_path)
        return g_strdup(absolute);

    g_autoptr(GFile) target = g_file_new_for_path(absolute);
    g_autoptr(GFile) base = g_file_new_for_path(project_path);
    g_autoptr(GString) climb = g_string_new(NULL);
    while (g_file_has_parent(base, NULL)) {
        g_autoptr(GFile) parent = g_file_get_parent(base);
        g_autofree char *descent =
            g_file_equal(parent, target) ? g_strdup(".") : g_file_get_relative_path(parent, target);
        if (descent)
            return g_strconcat(climb->str, g_strdelimit(descent, G_DIR_SEPARATOR_S, '/'), NULL);
        g_string_append(climb, "../");
        g_set_object(&base, parent);
    }
    return g_strdup(absolute);
}

static void move_path(const char **slot, const char *from, const char *to)
{
    g_autofree char *absolute = bal_path_resolve(from, *slot);
    g_autofree char *stored = bal_path_store(to, absolute);
    bal_text_set(slot, stored);
}

void bal_project_move_links(BalProject *draft, const char *from, const char *to)
{
    g_autofree char *old_file = from ? g_canonicalize_filename(from, NULL) : NULL;
    g_autofree char *new_file = g_canonicalize_filename(to, NULL);
    if (g_strcmp0(old_file, new_file) == 0)
        return;

    for (int i = 0; i < bal_list_length(draft->tilesets); i++) {
        if (!bal_list_at(BalTileset, draft->tilesets, i)->link)
            continue;
        BalTileset *tileset = bal_list_edit(&draft->tilesets, i);
        move_path(&((BalLink *)bal_value_edit(&tileset->link))->path, from, to);
    }
    for (int i = 0; draft->master && i < bal_list_length(draft->master->paths); i++) {
        BalMaster *master = bal_value_edit(&draft->master);
        move_path(&bal_list_edit_at(BalEntry, &master->paths, i)->text, from, to);
    }
    if (g_path_is_absolute(draft->settings->folder) || g_str_has_prefix(draft->settings->folder, "../"))
        move_path(&bal_project_edit_settings(draft)->folder, from, to);
}
