/* What a crash leaves of unsaved work: a project file and a note about it, in the user's state folder. Only the
 * document that wrote them deletes them. */
#pragma once

#include "bal-document.h"

typedef struct {
    char *id;       /* names its two files */
    char *name;     /* of the document */
    char *path;     /* of the user's file, or NULL where it was never saved */
    char *checksum; /* of that file, as the document last knew it; or NULL */
    gint64 time;    /* in seconds of the Unix epoch */
} BalRecovery;

/* For a document as it is now. */
BalRecovery *bal_recovery_new(const char *id, BalDocument *document);
void bal_recovery_free(BalRecovery *recovery);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BalRecovery, bal_recovery_free)

/* May run on any thread. */
gboolean bal_recovery_write(const BalRecovery *recovery, const BalProject *project, GError **error);

/* For the document that wrote it, once its work is saved or thrown away by the user. */
void bal_recovery_withdraw(const char *id);

/* Of BalRecovery: those that are still on offer, the oldest first. */
GPtrArray *bal_recovery_list(void);

char *bal_recovery_get_project_path(const BalRecovery *recovery);

/* The work as an unsaved change: to `open` if that is not NULL, else to its file, else to a new document. */
BalDocument *bal_recovery_restore(const BalRecovery *recovery, BalDocument *open, GError **error);

/* Takes it off offer. Its project file stays where it is. */
void bal_recovery_set_aside(const BalRecovery *recovery);
