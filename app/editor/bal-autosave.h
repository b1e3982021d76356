/* Keeps a document's unsaved work in a recovery file, written off the main thread a moment after each change. */
#pragma once

#include "bal-editor.h"

typedef struct BalAutosave BalAutosave;

/* Tells the editor's user if a write fails. */
BalAutosave *bal_autosave_new(BalEditor *editor);

/* For when the user has saved the work or thrown it away: the recovery file goes too. */
void bal_autosave_end(BalAutosave *self);
