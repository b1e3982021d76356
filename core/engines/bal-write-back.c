#include "bal-write-back.h"

#include "bal-checks.h"
#include "bal-disk.h"
#include "bal-engine-rules.h"
#include "bal-engine-table.h"
#include "bal-master-import.h"
#include "bal-pairing.h"
#include "bal-project-seal.h"
#include "bal-source.h"
#include "bal-swap.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

enum { ACCESS_WRITE = 2, MOST_TOLD_ERRORS = 8 };

/* One import of the master. */
typedef struct {
    BalProject *project;
    BalImportReport *report;
} Reading;

static void reading_clear(Reading *reading)
{
    g_clear_pointer(&reading->project, bal_value_release);
    g_clear_pointer(&reading->report, bal_import_report_free);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reading, reading_clear)

static const char *get_file(const BalMaster *master)
{
    return bal_entries_get(master->paths, "file");
}

static gboolean read_master(Reading *reading, const BalMaster *master, GHashTable *stand_ins, GError **error)
{
    BalImportOptions options = bal_master_get_options(master);
    options.stand_ins = stand_ins;
    reading_clear(reading);
    reading->report = bal_import_report_new();
    reading->project = bal_import_game(get_file(master), &options, reading->report, error);
    if (!reading->project)
        return FALSE;
    const BalMaster *found = reading->project->master;
    if (found && (!*master->engine || g_str_equal(found->engine, master->engine)))
        return TRUE;
    g_set_error_literal(error, BAL_ERROR, BAL_ERROR_INVALID,
                        found ? _("is a game of another engine than the project’s")
                              : _("is no game of an engine that Baldosa can write back to"));
    bal_prefix_error_with_path(error, get_file(master));
    return FALSE;
}

static gboolean has_read(const Reading *reading, const char *file)
{
    g_autofree char *wanted = bal_disk_follow_links(file);
    for (guint i = 0; i < reading->report->files->len; i++) {
        g_autofree char *real = bal_disk_follow_links(reading->report->files->pdata[i]);
        if (g_str_equal(real, wanted))
            return TRUE;
    }
    return FALSE;
}

/* A project may come from anyone, so it does not get to name another computer unasked. */
static gboolean is_remote(const char *path)
{
    return strspn(path, "/\\") >= 2;
}

/* Leaves `master` naming the file that was read. */
static gboolean find_master(Reading *reading, BalMaster *master, const char *file, GError **error)
{
    bal_for_each (BalEntry, entry, master->paths)
        if (is_remote(entry->text) && !g_str_equal(entry->name, "file"))
            return bal_fail(error, BAL_ERROR_INVALID, _("the project names %s, on another computer"), entry->text);
    if (!file)
        return read_master(reading, master, NULL, error);
    if (get_file(master) && !is_remote(get_file(master)) && read_master(reading, master, NULL, NULL) &&
        has_read(reading, file))
        return TRUE;
    g_autofree char *absolute = g_canonicalize_filename(file, NULL);
    bal_entries_set(&master->paths, "file", absolute);
    return read_master(reading, master, NULL, error);
}

/* How a project that remembers no master must have been imported. */
static BalMaster *guess_master(const BalProject *project)
{
    BalMaster *master = bal_master_new("");
    g_autofree char *width = g_strdup_printf("%d", project->area.width);
    g_autofree char *height = g_strdup_printf("%d", project->area.height);
    bal_entries_set(&master->options, "machine", project->machine->name);
    bal_entries_set(&master->options, "room_width", width);
    bal_entries_set(&master->options, "room_height", height);
    return master;
}

/* Of the kinds of part that `taken` has. */
static BalList *digest(const BalEngine *engine, const BalProject *project, const BalList *taken)
{
    g_autoptr(BalParts) parts = bal_parts_describe(engine, project);
    const BalList *digests = bal_list_new();
    for (int kind = 0; engine->parts[kind].key; kind++)
        if (bal_entries_get(taken, engine->parts[kind].key))
            bal_entries_set(&digests, engine->parts[kind].key, bal_parts_get_digests(parts, kind));
    return (BalList *)digests;
}

/* The parts that differ, among the kinds that both have; or NULL. */
static char *tell_apart(const BalEngine *engine, const BalList *one, const BalList *other)
{
    g_auto(BalMentions) places = {0};
    for (const BalPartKind *kind = engine->parts; kind->key; kind++) {
        if (!bal_entries_get(one, kind->key) || !bal_entries_get(other, kind->key))
            continue;
        g_auto(GStrv) words = g_strsplit(bal_entries_get(one, kind->key), " ", -1);
        g_auto(GStrv) others = g_strsplit(bal_entries_get(other, kind->key), " ", -1);
        int common = (int)MIN(g_strv_length(words), g_strv_length(others));
        int count = (int)MAX(g_strv_length(words), g_strv_length(others));
        for (int number = 0; number < count; number++)
            if (number >= common || !g_str_equal(words[number], others[number]))
                bal_mentions_add(&places, _(kind->title), number);
    }
    return places.count ? g_strdup(bal_mentions_end(&places)) : NULL;
}

/* With no digests to go by, only what cannot be mistaken is taken for the project's master. */
static gboolean adopt(BalWriteBack *self, BalProject *draft, const BalProject *read, gboolean is_unedited,
                      GError **error)
{
    bal_pair_with_import(draft, read);
    g_autoptr(BalList) own = digest(self->engine, draft, read->master->digests);
    BalMaster *master = bal_value_edit(&draft->master);
    gboolean has_lost_parts = FALSE;
    for (const BalPartKind *kind = self->engine->parts; kind->key; kind++) {
        const char *digests = bal_entries_get(read->master->digests, kind->key);
        gsize length = strlen(bal_entries_get(own, kind->key));
        if (kind->needs_master || (length == 0 && *digests))
            continue;
        bal_entries_set(&master->digests, kind->key, digests);
        has_lost_parts |= length < strlen(digests);
    }
    g_autofree char *places = tell_apart(self->engine, own, master->digests);
    if (has_lost_parts || !bal_project_resembles(draft, read) || (is_unedited && places))
        return bal_fail(error, BAL_ERROR_INVALID,
                        _("the project does not say where it came from, and this may be another game or a later "
                          "version of it, so nothing was written. Import it afresh"));
    if (places)
        g_ptr_array_add(self->notes, g_strdup_printf(_("the project did not say where it came from, so its own version "
                                                       "was written wherever the two differed: %s"),
                                                     places));
    return TRUE;
}

static gboolean check_unchanged(const BalWriteBack *self, BalProject *draft, const BalProject *read, GError **error)
{
    g_autofree char *places = tell_apart(self->engine, draft->master->digests, read->master->digests);
    if (!places)
        return TRUE;
    /* As it is when the project was written back, but not saved afterwards. */
    g_autoptr(BalList) own = digest(self->engine, draft, draft->master->digests);
    g_autofree char *differences = tell_apart(self->engine, own, read->master->digests);
    if (!differences)
        bal_pair_with_import(draft, read);
    return !differences ||
           bal_fail(error, BAL_ERROR_CHANGED,
                    _("has changed since it was read, so nothing was written. The changes are in: %s"), places);
}

/* Warnings become notes. */
static gboolean check_rules(BalWriteBack *self, const BalProject *project, GError **error)
{
    g_autoptr(GArray) findings = bal_project_check_for_engine(project);
    g_autoptr(GString) errors = g_string_new(NULL);
    int count = 0;
    for (guint i = 0; i < findings->len; i++) {
        const BalFinding *finding = &g_array_index(findings, BalFinding, i);
        g_autofree char *text = bal_finding_describe(finding, project);
        if (finding->warning != BAL_NOT_A_WARNING && !finding->intended)
            g_ptr_array_add(self->notes, g_steal_pointer(&text));
        else if (finding->warning == BAL_NOT_A_WARNING && count++ < MOST_TOLD_ERRORS)
            g_string_append_printf(errors, "\n%s", text);
    }
    return count == 0 || bal_fail(error, BAL_ERROR_LIMIT,
                                  ngettext("was left as it is, since the project has %d problem for %s:%s",
                                           "was left as it is, since the project has %d problems for %s:%s", count),
                                  count, self->engine->title, errors->str);
}

static gboolean is_unchanged(gpointer path, gpointer contents, gpointer unused)
{
    g_autoptr(GBytes) old = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? bal_disk_read(path, NULL) : NULL;
    return old && g_bytes_equal(old, contents);
}

static gboolean write_contents(BalWriteBack *self, const BalProject *project, const Reading *reading, GError **error)
{
    const BalImportOptions options = bal_master_get_options(project->master);
    g_autoptr(GHashTable) origins = g_hash_table_new(NULL, NULL);
    BalWriting writing = {
        .project = project,
        .read = reading->project,
        .path = get_file(project->master),
        .options = &options,
        .files = reading->report->files,
        .origins = origins,
        .notes = self->notes,
        .contents = self->contents,
    };
    if (!self->engine->write(&writing, error))
        return FALSE;
    g_hash_table_foreach_remove(self->contents, is_unchanged, NULL);
    g_autoptr(GList) paths = g_list_sort(g_hash_table_get_keys(self->contents), (GCompareFunc)strcmp);
    for (const GList *path = paths; path; path = path->next)
        g_ptr_array_add(self->changed, path->data);
    self->master = bal_value_copy(project->master);
    bal_master_set_origins(self->master, origins);
    return TRUE;
}

static gboolean verify(BalWriteBack *self, const BalProject *project, GError **error)
{
    g_auto(Reading) result = {0};
    g_autoptr(GError) cause = NULL;
    if (!read_master(&result, project->master, self->contents, &cause))
        return bal_fail(error, BAL_ERROR_LIMIT, _("was left as it is, since the result could not be read again: %s"),
                        cause->message);
    bal_value_take(&self->master->digests, digest(self->engine, project, project->master->digests));
    g_autofree char *places = tell_apart(self->engine, self->master->digests, result.project->master->digests);
    return !places || bal_fail(error, BAL_ERROR_LIMIT,
                               _("was left as it is, since it cannot hold these as the project has them: %s"), places);
}

BalWriteBack *bal_write_back_new(const BalProject *project, const char *project_path, const char *file, GError **error)
{
    g_return_val_if_fail(project->master || file, NULL);
    g_autoptr(BalMaster) master =
        project->master ? bal_master_resolve(project->master, project_path) : guess_master(project);
    g_auto(Reading) reading = {0};
    if (!find_master(&reading, master, file, error))
        return NULL;
    bal_text_set(&master->engine, reading.project->master->engine);
    bal_value_set(&master->options, reading.project->master->options);
    const char *path = get_file(master);
    g_autoptr(BalProject) draft = bal_value_copy(project);
    bal_value_set(&draft->master, master);

    g_autoptr(BalWriteBack) self = g_new0(BalWriteBack, 1);
    self->engine = bal_project_get_engine(draft);
    g_autofree char *real = bal_disk_follow_links(path);
    g_autofree char *folder = self->engine->find_folder ? self->engine->find_folder(real) : g_path_get_dirname(real);
    self->folder = bal_disk_follow_links(folder);
    self->files = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < reading.report->files->len; i++)
        g_ptr_array_add(self->files, bal_disk_follow_links(reading.report->files->pdata[i]));
    self->changed = g_ptr_array_new();
    self->contents = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
    self->notes = g_ptr_array_new_with_free_func(g_free);

    gboolean is_matched = project->master ? check_unchanged(self, draft, reading.project, error)
                                          : adopt(self, draft, reading.project,
                                                  bal_project_get_provenance(project) == BAL_MADE_FROM_FILES, error);
    if (!is_matched || !check_rules(self, draft, error) || !write_contents(self, draft, &reading, error) ||
        !verify(self, draft, error)) {
        bal_prefix_error_with_path(error, file ? file : path);
        return NULL;
    }
    bal_prefix_notes_with_path(self->notes, 0, file ? file : path);
    bal_master_store(self->master, project_path);
    return g_steal_pointer(&self);
}

void bal_write_back_free(BalWriteBack *self)
{
    g_free(self->folder);
    g_ptr_array_unref(self->files);
    g_ptr_array_unref(self->changed);
    g_hash_table_unref(self->contents);
    g_ptr_array_unref(self->notes);
    bal_value_unref(self->master);
    g_free(self);
}

/* NULL outside the folder. */
static char *get_relative_path(const char *folder, const char *path)
{
    g_autoptr(GFile) parent = g_file_new_for_path(folder);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    return g_file_get_relative_path(parent, file);
}

gboolean bal_write_back_copy(const BalWriteBack *self, const char *folder, GError **error)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    g_autofree BalFileChange *changes = g_new0(BalFileChange, self->changed->len + 1);
    for (guint i = 0; i < self->changed->len; i++) {
        const char *path = self->changed->pdata[i];
        char *name = get_relative_path(self->folder, path);
        if (!name) {
            g_set_error(error, BAL_ERROR, BAL_ERROR_INVALID,
                        _("would have to change, but lies outside the game’s folder, so nothing was written"));
            bal_prefix_error_with_path(error, path);
            return FALSE;
        }
        g_ptr_array_add(names, name);
        changes[i] = (BalFileChange){name, g_hash_table_lookup(self->contents, path)};
    }
    return names->len == 0 || bal_swap_files(folder, "write-back", changes, (int)names->len, error);
}

gboolean bal_write_back_commit(const BalWriteBack *self, GError **error)
{
    /* A rename would replace even a file that is read-only. */
    for (guint i = 0; i < self->changed->len; i++) {
        const char *path = self->changed->pdata[i];
        if (g_file_test(path, G_FILE_TEST_EXISTS) && g_access(path, ACCESS_WRITE) != 0) {
            g_set_error(error, BAL_ERROR, BAL_ERROR_DISK, "%s: %s", _("cannot be written"), g_strerror(EACCES));
            bal_prefix_error_with_path(error, path);
            return FALSE;
        }
    }
    return bal_write_back_copy(self, self->folder, error);
}
