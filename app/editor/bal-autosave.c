#include "bal-autosave.h"

#include "bal-recovery.h"

#include <glib/gi18n.h>

enum { DELAY_MILLISECONDS = 2000 };

struct BalAutosave {
    BalEditor *editor;
    char *id;
    guint timer;
    gboolean has_failed; /* the last write */

    GThread *writer;
    BalRecovery *recovery; /* what it is writing */
    const BalProject *project;
    gint is_writing;
};

static gpointer write_recovery(gpointer data)
{
    BalAutosave *self = data;
    GError *error = NULL;
    bal_recovery_write(self->recovery, self->project, &error);
    g_atomic_int_set(&self->is_writing, FALSE);
    return error;
}

static GError *wait_for_writer(BalAutosave *self)
{
    GError *error = self->writer ? g_thread_join(g_steal_pointer(&self->writer)) : NULL;
    g_clear_pointer(&self->recovery, bal_recovery_free);
    return error;
}

/* The user hears of a failure once, until a write succeeds again. */
static void finish_write(BalAutosave *self)
{
    g_autoptr(GError) error = wait_for_writer(self);
    if (error && !self->has_failed)
        bal_editor_tell(self->editor, _("Unsaved work cannot be kept safe from a crash. %s"), error->message);
    self->has_failed = error != NULL;
}

/* Runs until the file is up to date, so that no write overtakes another. */
static gboolean keep_up(gpointer data)
{
    BalAutosave *self = data;
    if (g_atomic_int_get(&self->is_writing))
        return G_SOURCE_CONTINUE;
    if (self->writer)
        finish_write(self);

    BalDocument *document = bal_editor_get_document(self->editor);
    if (!bal_document_is_modified(document) || !bal_value_set(&self->project, bal_document_get_project(document))) {
        self->timer = 0;
        return G_SOURCE_REMOVE;
    }
    self->recovery = bal_recovery_new(self->id, document);
    self->is_writing = TRUE;
    self->writer = g_thread_new("autosave", write_recovery, self);
    return G_SOURCE_CONTINUE;
}

static void withdraw(BalAutosave *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    GError *error = wait_for_writer(self);
    g_clear_error(&error);
    if (bal_value_set(&self->project, NULL))
        bal_recovery_withdraw(self->id);
}

static void on_changed(BalAutosave *self)
{
    if (!bal_document_is_modified(bal_editor_get_document(self->editor)))
        withdraw(self);
    else if (!self->timer)
        self->timer = g_timeout_add(DELAY_MILLISECONDS, keep_up, self);
}

BalAutosave *bal_autosave_new(BalEditor *editor)
{
    BalAutosave *self = g_new0(BalAutosave, 1);
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *date = g_date_time_format(now, "%Y-%m-%d-%H%M%S");
    self->editor = g_object_ref(editor);
    self->id = g_strdup_printf("%s-%08x", date, g_random_int());
    g_signal_connect_swapped(bal_editor_get_document(editor), "changed", G_CALLBACK(on_changed), self);
    on_changed(self);
    return self;
}

void bal_autosave_end(BalAutosave *self)
{
    g_signal_handlers_disconnect_by_data(bal_editor_get_document(self->editor), self);
    withdraw(self);
    g_object_unref(self->editor);
    g_free(self->id);
    g_free(self);
}
