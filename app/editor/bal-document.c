#include "bal-document.h"

#include "bal-disk.h"
#include "bal-error.h"
#include "bal-export-options.h"
#include "bal-project-file.h"
#include "bal-project-paths.h"
#include "bal-tile-link.h"

#include <glib/gi18n.h>
#include <string.h>

struct _BalDocument {
    GObject parent_instance;

    BalHistory *history;
    const BalProject *saved; /* NULL where no version is on the disk */
    char *checksum;
    char *path;
    char *name;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE(BalDocument, bal_document, G_TYPE_OBJECT)

static void set_path(BalDocument *self, const char *path)
{
    char *absolute = g_canonicalize_filename(path, NULL);
    g_free(self->path);
    g_free(self->name);
    self->path = absolute;
    self->name = g_filename_display_basename(absolute);
    if (g_str_has_suffix(self->name, BAL_PROJECT_SUFFIX))
        *strrchr(self->name, '.') = '\0';
}

BalDocument *bal_document_new(const BalProject *project, const char *name)
{
    BalDocument *self = g_object_new(BAL_TYPE_DOCUMENT, NULL);
    self->history = bal_history_new(project);
    self->saved = bal_value_ref(project);
    self->name = g_strdup(name);
    return self;
}

BalDocument *bal_document_open(const char *path, GError **error)
{
    char *checksum = NULL;
    g_autoptr(BalProject) project = bal_export_load_project(path, &checksum, error);
    if (!project)
        return NULL;
    BalDocument *self = bal_document_new(project, NULL);
    self->checksum = checksum;
    set_path(self, path);
    return self;
}

const BalProject *bal_document_get_project(BalDocument *self)
{
    return bal_history_get_project(self->history);
}

const BalHistory *bal_document_get_history(BalDocument *self)
{
    return self->history;
}

const char *bal_document_get_path(BalDocument *self)
{
    return self->path;
}

const char *bal_document_get_name(BalDocument *self)
{
    return self->name;
}

gboolean bal_document_is_modified(BalDocument *self)
{
    return bal_document_get_project(self) != self->saved;
}

const char *bal_document_get_checksum(BalDocument *self)
{
    return self->checksum;
}

static char *sum_file(BalDocument *self)
{
    g_autoptr(GBytes) contents =
        self->path && g_file_test(self->path, G_FILE_TEST_IS_REGULAR) ? bal_disk_read(self->path, NULL) : NULL;
    return contents ? bal_disk_checksum(contents) : NULL;
}

BalFileState bal_document_check_file(BalDocument *self)
{
    g_autofree char *checksum = sum_file(self);
    if (g_strcmp0(checksum, self->checksum) == 0)
        return BAL_FILE_AS_KNOWN;
    return checksum ? BAL_FILE_CHANGED : BAL_FILE_GONE;
}

/* Takes the checksum. */
static void know_file(BalDocument *self, char *checksum, gboolean holds_present)
{
    g_free(self->checksum);
    self->checksum = checksum;
    bal_value_set(&self->saved, holds_present ? bal_document_get_project(self) : NULL);
    bal_history_seal(self->history);
    g_signal_emit(self, changed_signal, 0);
}

typedef struct {
    const char *from, *to;
} Move;

static void move_links(BalProject *draft, gpointer data)
{
    const Move *move = data;
    bal_project_move_links(draft, move->from, move->to);
}

gboolean bal_document_save(BalDocument *self, const char *path, GError **error)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    if (g_strcmp0(absolute, self->path) == 0 && bal_document_check_file(self) == BAL_FILE_CHANGED)
        return bal_fail(error, BAL_ERROR_CHANGED,
                        _("Something else has changed “%s” on the disk, and saving would undo that."), self->name);

    g_autoptr(BalProject) moved = bal_value_copy(bal_document_get_project(self));
    bal_project_move_links(moved, self->path, path);
    char *checksum = NULL;
    if (!bal_project_save_summed(moved, path, &checksum, error))
        return FALSE;
    /* Paths lead from the project's file, so those that undo and redo can bring back must move too. */
    if (g_strcmp0(absolute, self->path) != 0)
        bal_history_rewrite(self->history, move_links, &(Move){self->path, path});
    set_path(self, path);
    know_file(self, checksum, TRUE);
    return TRUE;
}

/* A file does not hold the ids of what was deleted, and undo can bring those back. */
static void record_whole(BalDocument *self, const BalProject *project, const char *label)
{
    g_autoptr(BalProject) draft = bal_value_copy(project);
    draft->last_id = MAX(draft->last_id, bal_document_get_project(self)->last_id);
    bal_history_record(self->history, draft, (BalUndoStep){.label = label});
}

gboolean bal_document_reload(BalDocument *self, GError **error)
{
    g_return_val_if_fail(self->path != NULL, FALSE);
    char *checksum = NULL;
    g_autoptr(BalProject) project = bal_export_load_project(self->path, &checksum, error);
    if (!project)
        return FALSE;
    record_whole(self, project, _("Reload"));
    know_file(self, checksum, TRUE);
    return TRUE;
}

void bal_document_keep(BalDocument *self)
{
    know_file(self, sum_file(self), FALSE);
}

void bal_document_take_unsaved(BalDocument *self, const BalProject *project, const char *checksum, const char *label)
{
    record_whole(self, project, label);
    know_file(self, self->path ? g_strdup(checksum) : NULL, FALSE);
}

void bal_document_apply(BalDocument *self, const BalProject *draft, BalUndoStep change)
{
    g_return_if_fail(bal_project_count_rooms(draft) > 0 && bal_list_length(draft->tilesets) > 0);
    if (bal_history_record(self->history, draft, change))
        g_signal_emit(self, changed_signal, 0);
}

typedef struct {
    const BalMaster *old, *now;
} Succession;

static void replace_master(BalProject *draft, gpointer data)
{
    const Succession *succession = data;
    if (bal_value_equal(draft->master, succession->old))
        bal_value_set(&draft->master, succession->now);
}

void bal_document_set_master(BalDocument *self, const BalMaster *master)
{
    g_autoptr(BalMaster) old = bal_value_ref(bal_document_get_project(self)->master);
    bal_history_rewrite(self->history, replace_master, &(Succession){old, master});
    g_signal_emit(self, changed_signal, 0);
}

guint bal_gesture_new(void)
{
    static guint last;
    return ++last;
}

static const BalUndoStep *announce(BalDocument *self, const BalUndoStep *change)
{
    if (change)
        g_signal_emit(self, changed_signal, 0);
    return change;
}

const BalUndoStep *bal_document_undo(BalDocument *self)
{
    return announce(self, bal_history_undo(self->history));
}

const BalUndoStep *bal_document_redo(BalDocument *self)
{
    return announce(self, bal_history_redo(self->history));
}

char *bal_document_resolve_path(BalDocument *self, const char *stored)
{
    return bal_path_resolve(self->path, stored);
}

char *bal_document_store_path(BalDocument *self, const char *absolute)
{
    return bal_path_store(self->path, absolute);
}

gboolean bal_document_holds_path(BalDocument *self, const char *absolute)
{
    g_autofree char *stored = bal_document_store_path(self, absolute);
    g_autofree char *folder = self->path ? g_path_get_dirname(self->path) : NULL;
    return folder && bal_tile_link_stays_inside(folder, stored);
}

static void bal_document_finalize(GObject *object)
{
    BalDocument *self = BAL_DOCUMENT(object);
    bal_history_free(self->history);
    bal_value_unref(self->saved);
    g_free(self->checksum);
    g_free(self->path);
    g_free(self->name);
    G_OBJECT_CLASS(bal_document_parent_class)->finalize(object);
}

static void bal_document_class_init(BalDocumentClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = bal_document_finalize;
    changed_signal = g_signal_new("changed", BAL_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void bal_document_init(BalDocument *self)
{
}
