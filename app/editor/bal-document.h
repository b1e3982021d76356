/* An open project: its history and its file. Emits "changed" after every edit, undo, redo and save. */
#pragma once

#include "bal-history.h"

#include <glib-object.h>

#define BAL_TYPE_DOCUMENT (bal_document_get_type())
G_DECLARE_FINAL_TYPE(BalDocument, bal_document, BAL, DOCUMENT, GObject)

/* A document that has no file yet, and is called `name` until it has. */
BalDocument *bal_document_new(const BalProject *project, const char *name);
BalDocument *bal_document_open(const char *path, GError **error);

const BalProject *bal_document_get_project(BalDocument *self);
const BalHistory *bal_document_get_history(BalDocument *self);

/* Absolute, or NULL. */
const char *bal_document_get_path(BalDocument *self);
const char *bal_document_get_name(BalDocument *self);

gboolean bal_document_is_modified(BalDocument *self);

/* Fails with BAL_ERROR_CHANGED rather than replace a change to its own file that it has neither reloaded nor kept. */
gboolean bal_document_save(BalDocument *self, const char *path, GError **error);

/* Of the file as it was last read, written or kept against; NULL where there was none. */
const char *bal_document_get_checksum(BalDocument *self);

typedef enum { BAL_FILE_AS_KNOWN, BAL_FILE_CHANGED, BAL_FILE_GONE } BalFileState;

/* Reads the file to find out. */
BalFileState bal_document_check_file(BalDocument *self);

/* The two answers to a changed file. Reloading is a step that can be undone. Keeping makes the project unsaved, and
 * lets the next save replace the file as it is now. */
gboolean bal_document_reload(BalDocument *self, GError **error);
void bal_document_keep(BalDocument *self);

/* Makes `project` the present, as unsaved work that began from a file with that checksum, which may be NULL. */
void bal_document_take_unsaved(BalDocument *self, const BalProject *project, const char *checksum, const char *label);

/* Makes a draft the present project. The caller must not change it afterwards. */
void bal_document_apply(BalDocument *self, const BalProject *draft, BalUndoStep change);

/* After writing back. The master on the disk is what it is whatever is undone, so every version that had the present
 * one takes the new. */
void bal_document_set_master(BalDocument *self, const BalMaster *master);

/* A number for BalUndoStep.gesture that no change has had. */
guint bal_gesture_new(void);

/* Each returns the step that it took, or NULL. */
const BalUndoStep *bal_document_undo(BalDocument *self);
const BalUndoStep *bal_document_redo(BalDocument *self);

/* Turn a path that the project stores into an absolute one, and back. Stored paths are relative to the project file
 * where they can be, so that a project can move to another computer with its folder. The caller frees both. */
char *bal_document_resolve_path(BalDocument *self, const char *stored);
char *bal_document_store_path(BalDocument *self, const char *absolute);

/* Whether an absolute path is the project file's folder, or lies under it wherever symbolic links lead. */
gboolean bal_document_holds_path(BalDocument *self, const char *absolute);
