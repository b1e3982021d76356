/* Unlimited undo: every version of a project, and a cursor. */
#pragma once

#include "bal-project.h"

/* What one step did, so that undo can name it and show the place. */
typedef struct {
    const char *label; /* translated, and never freed */
    const char *page;  /* on which it was made; never freed */
    BalId tile;        /* the one in hand, or the backdrop or frame that was being drawn */
    BalId room;        /* BAL_NO_ID where it concerns no one room */
    guint gesture;     /* consecutive changes with the same non-zero number are one step */
} BalUndoStep;

typedef struct BalHistory BalHistory;

BalHistory *bal_history_new(const BalProject *project);
void bal_history_free(BalHistory *history);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BalHistory, bal_history_free)

/* Borrowed: the history keeps its own reference to every version. */
const BalProject *bal_history_get_project(const BalHistory *history);

/* Makes `project` the present. Returns FALSE, keeping what can be redone, if it differs in nothing. */
gboolean bal_history_record(BalHistory *history, const BalProject *project, BalUndoStep change);

/* Changes every version alike, as no step of its own. `rewrite` is given a draft of each. */
void bal_history_rewrite(BalHistory *history, void (*rewrite)(BalProject *draft, gpointer data), gpointer data);

/* Ends the gesture in progress, so that its next change is a step of its own. */
void bal_history_seal(BalHistory *history);

/* The step that undo or redo would take, or NULL. Valid until the next record. */
const BalUndoStep *bal_history_peek_undo(const BalHistory *history);
const BalUndoStep *bal_history_peek_redo(const BalHistory *history);

/* Each returns the step that it took, or NULL. */
const BalUndoStep *bal_history_undo(BalHistory *history);
const BalUndoStep *bal_history_redo(BalHistory *history);
