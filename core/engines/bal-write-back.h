/* Writing a project back into its master, in the steps that bal-engine.h lists. Errors and notes name the file. */
#pragma once

#include "bal-engine.h"

/* What is to be written. Nothing is, until it is committed. */
typedef struct {
    const BalEngine *engine;
    char *folder;         /* of the game */
    GPtrArray *files;     /* all of the game's that were read, as bal_disk_follow_links() gives them */
    GPtrArray *changed;   /* those that change, or are new */
    GHashTable *contents; /* the GBytes of each that changes */
    GPtrArray *notes;
    BalMaster *master; /* the project's, once it is committed */
} BalWriteBack;

/* `project_path` is NULL while the project has no file. `file` is NULL for the master that it remembers. Otherwise it
 * is one of the game's files, wherever that is now, and the project need not remember a master.
 * Fails with BAL_ERROR_CHANGED, saying where, if the master has changed since it was read. */
BalWriteBack *bal_write_back_new(const BalProject *project, const char *project_path, const char *file, GError **error);
void bal_write_back_free(BalWriteBack *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BalWriteBack, bal_write_back_free)

/* Replaces all the files that change, or none. Fails if one lies outside the game's folder. */
gboolean bal_write_back_commit(const BalWriteBack *self, GError **error);

/* Writes them under another folder instead, as they lie under the game's. */
gboolean bal_write_back_copy(const BalWriteBack *self, const char *folder, GError **error);
