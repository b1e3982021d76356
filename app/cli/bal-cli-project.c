#include "bal-cli-project.h"

#include "bal-cli.h"
#include "bal-disk.h"
#include "bal-project-file.h"
#include "bal-project-paths.h"
#include "bal-tile-link.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

BalProvenance bal_cli_derive_provenance(const BalProject *source)
{
    return bal_project_get_provenance(source) == BAL_MADE_FROM_FILES ? BAL_MADE_FROM_FILES : BAL_MADE_FROM_PROJECT;
}

/* A copy of someone's project may be the only one by now, so only a newer copy replaces it outright. */
static gboolean is_dispensable(GBytes *contents, const BalProject *heir, BalProvenance provenance)
{
    g_autoptr(BalProject) old = bal_project_parse(contents, NULL);
    if (!old)
        return g_bytes_get_size(contents) == 0;
    BalProvenance old_provenance = bal_project_get_provenance(old);
    if (old_provenance == BAL_MADE_FROM_FILES ||
        (old_provenance == BAL_MADE_FROM_PROJECT && provenance == old_provenance))
        return TRUE;
    bal_text_set(&old->seal, heir->seal);
    g_autofree char *old_text = bal_project_to_text(old);
    g_autofree char *text = bal_project_to_text(heir);
    return g_str_equal(old_text, text);
}

/* The first name that is free, or that holds the same bytes already. */
static char *name_backup(const char *path, GBytes *contents)
{
    gsize stem = strlen(path) - (g_str_has_suffix(path, BAL_PROJECT_SUFFIX) ? strlen(BAL_PROJECT_SUFFIX) : 0);
    for (int number = 1;; number++) {
        g_autofree char *name = g_strdup_printf("%.*s.backup-%d%s", (int)stem, path, number, path + stem);
        if (g_file_test(name, G_FILE_TEST_IS_SYMLINK))
            continue;
        g_autoptr(GBytes) held = g_file_test(name, G_FILE_TEST_IS_REGULAR) ? bal_disk_read(name, NULL) : NULL;
        if (held ? g_bytes_equal(held, contents) : !g_file_test(name, G_FILE_TEST_EXISTS))
            return g_steal_pointer(&name);
    }
}

gboolean bal_cli_replace_project(BalProject *draft, BalProvenance provenance, const char *path, GError **error)
{
    bal_project_seal(draft, provenance);
    g_autoptr(GBytes) old = NULL;
    if (g_file_test(path, G_FILE_TEST_IS_REGULAR) && !(old = bal_disk_read(path, error)))
        return FALSE;
    if (!old || is_dispensable(old, draft, provenance))
        return bal_project_save(draft, path, error);

    g_autofree char *backup = name_backup(path, old);
    gboolean is_new = !g_file_test(backup, G_FILE_TEST_EXISTS);
    if (is_new && !bal_disk_write_like(backup, path, g_bytes_get_data(old, NULL), g_bytes_get_size(old), error))
        return FALSE;
    if (!bal_project_save(draft, path, error)) {
        if (is_new)
            g_remove(backup);
        return FALSE;
    }
    g_autofree char *name = g_filename_display_name(backup);
    g_autofree char *note = g_strdup_printf(_("what it held may be someone’s work, so it is kept as %s"), name);
    bal_cli_tell_about(path, note);
    return TRUE;
}

/* A project may come from anyone, so it does not get to name another computer unasked. */
static gboolean is_remote(const BalLink *link)
{
    return strspn(link->path, "/\\") >= 2;
}

/* Says so, and returns TRUE, unless the picture is as it was when last read. */
static gboolean tell_if_stale(const BalProject *project, const BalTileset *tileset, const char *path, const char *file)
{
    if (is_remote(tileset->link))
        return FALSE;
    g_autoptr(GError) error = NULL;
    if (!bal_tile_link_has_changed(project, tileset, file, &error) && !error)
        return FALSE;
    g_autofree char *note =
        error ? g_strdup_printf(_("the tiles of “%s” are as last read, since their picture cannot be: %s"),
                                tileset->name, error->message)
              : g_strdup_printf(_("%s has changed since the tiles of “%s” were read from it. Use --reload-links, or "
                                  "open and save the project"),
                                tileset->link->path, tileset->name);
    bal_cli_tell_about(path, note);
    return TRUE;
}

gboolean bal_cli_follow_links(BalProject *draft, const char *path, gboolean reloads, guint *stale, GError **error)
{
    g_autoptr(BalList) tilesets = bal_value_ref(draft->tilesets);
    g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
    bal_for_each (BalTileset, tileset, tilesets) {
        if (!tileset->link)
            continue;
        g_autofree char *file = bal_path_resolve(path, tileset->link->path);
        if (!reloads) {
            *stale += tell_if_stale(draft, tileset, path, file);
        } else if (!bal_tile_link_read(draft, tileset->value.id, file, tileset->link->path, notes, error)) {
            bal_prefix_error_with_path(error, path);
            return FALSE;
        }
    }
    bal_cli_tell_notes(notes);
    return TRUE;
}

gboolean bal_cli_protect_links(const BalProject *project, const char *path, const char *output, GError **error)
{
    for (int i = 0; i < bal_list_length(project->tilesets); i++) {
        const BalLink *link = bal_list_at(BalTileset, project->tilesets, i)->link;
        g_autofree char *file = link && !is_remote(link) ? bal_path_resolve(path, link->path) : NULL;
        if (!bal_cli_protect_source(file, output, error))
            return FALSE;
    }
    return TRUE;
}
