#include "bal-history.h"

typedef struct {
    const BalProject *project;
    BalUndoStep change; /* what led to it */
} Version;

struct BalHistory {
    GArray *versions;
    guint present;
    guint open_gesture;
};

static Version *version_at(const BalHistory *history, guint index)
{
    return &g_array_index(history->versions, Version, index);
}

static void clear_version(gpointer version)
{
    bal_value_unref(((Version *)version)->project);
}

BalHistory *bal_history_new(const BalProject *project)
{
    BalHistory *history = g_new0(BalHistory, 1);
    Version first = {.project = bal_value_ref(project)};
    history->versions = g_array_new(FALSE, FALSE, sizeof(Version));
    g_array_set_clear_func(history->versions, clear_version);
    g_array_append_val(history->versions, first);
    return history;
}

void bal_history_free(BalHistory *history)
{
    g_array_unref(history->versions);
    g_free(history);
}

const BalProject *bal_history_get_project(const BalHistory *history)
{
    return version_at(history, history->present)->project;
}

gboolean bal_history_record(BalHistory *history, const BalProject *project, BalUndoStep change)
{
    if (bal_value_equal(project, bal_history_get_project(history)))
        return FALSE;

    /* A gesture that goes on replaces the version that it made last. */
    if (change.gesture != 0 && change.gesture == history->open_gesture)
        history->present--;
    g_array_set_size(history->versions, history->present + 1);
    bal_history_seal(history);

    /* A gesture that has come back to where it began leaves no step. */
    if (!bal_value_equal(project, bal_history_get_project(history))) {
        Version version = {bal_value_ref(project), change};
        g_array_append_val(history->versions, version);
        history->present++;
        history->open_gesture = change.gesture;
    }
    return TRUE;
}

void bal_history_rewrite(BalHistory *history, void (*rewrite)(BalProject *draft, gpointer data), gpointer data)
{
    for (guint index = 0; index < history->versions->len; index++) {
        g_autoptr(BalProject) draft = bal_value_copy(version_at(history, index)->project);
        rewrite(draft, data);
        if (!bal_value_equal(draft, version_at(history, index)->project))
            bal_value_set(&version_at(history, index)->project, draft);
    }
}

void bal_history_seal(BalHistory *history)
{
    history->open_gesture = 0;
}

const BalUndoStep *bal_history_peek_undo(const BalHistory *history)
{
    return history->present > 0 ? &version_at(history, history->present)->change : NULL;
}

const BalUndoStep *bal_history_peek_redo(const BalHistory *history)
{
    guint next = history->present + 1;
    return next < history->versions->len ? &version_at(history, next)->change : NULL;
}

const BalUndoStep *bal_history_undo(BalHistory *history)
{
    const BalUndoStep *change = bal_history_peek_undo(history);
    bal_history_seal(history);
    if (change)
        history->present--;
    return change;
}

const BalUndoStep *bal_history_redo(BalHistory *history)
{
    const BalUndoStep *change = bal_history_peek_redo(history);
    if (change)
        history->present++;
    return change;
}
