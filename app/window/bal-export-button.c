#include "bal-export-button.h"

#include "bal-controls.h"
#include "bal-dialogs.h"
#include "bal-engine-table.h"
#include "bal-export-dialog.h"
#include "bal-export.h"
#include "bal-task.h"
#include "bal-write-back-button.h"

#include <glib/gi18n.h>

struct _BalExportButton {
    BalPanel parent_instance;

    char *approved_folder;
    gboolean busy, wanted_again;
    GStrv last_notes;

    GtkWidget *export, *write_back;
};

typedef struct {
    const BalProject *project;
    char *folder;
} Job;

G_DEFINE_FINAL_TYPE(BalExportButton, bal_export_button, BAL_TYPE_PANEL)

static void free_job(gpointer data)
{
    Job *job = data;
    bal_value_unref(job->project);
    g_free(job->folder);
    g_free(job);
}

static void export_in_thread(GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
    const Job *job = data;
    GError *error = NULL;
    BalExportReport *report = bal_export(job->project, job->folder, &error);
    if (report)
        g_task_return_pointer(task, report, (GDestroyNotify)bal_export_report_free);
    else
        g_task_return_error(task, error);
}

static void tell_report(BalExportButton *self, const BalExportReport *report, const char *folder)
{
    BalEditor *editor = bal_panel_get_editor(self);
    g_autofree char *name = g_filename_display_basename(folder);
    int changed = report->written + report->removed;
    if (changed == 0)
        bal_editor_tell(editor, _("“%s” is already up to date"), name);
    else
        bal_editor_tell(editor,
                        ngettext("Exported to “%s”: %d file changed", "Exported to “%s”: %d files changed", changed),
                        name, changed);
    bal_show_new_notes(self, _("Exported With Notes"), report->notes, &self->last_notes);
}

static void on_exported(GObject *object, GAsyncResult *result, gpointer unused)
{
    BalExportButton *self = BAL_EXPORT_BUTTON(object);
    const Job *job = g_task_get_task_data(G_TASK(result));
    g_autoptr(GError) error = NULL;
    g_autoptr(BalExportReport) report = g_task_propagate_pointer(G_TASK(result), &error);
    self->busy = FALSE;
    g_application_release(g_application_get_default());
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;

    if (report)
        tell_report(self, report, job->folder);
    else
        bal_show_message(self, _("Cannot Export"), error->message);
    if (self->wanted_again)
        bal_export_button_repeat(self);
}

static char *get_folder(BalExportButton *self)
{
    BalEditor *editor = bal_panel_get_editor(self);
    return bal_document_resolve_path(bal_editor_get_document(editor), bal_editor_get_project(editor)->settings->folder);
}

static void start(BalExportButton *self)
{
    self->wanted_again = self->busy;
    if (self->busy)
        return;

    Job job = {bal_value_ref(bal_editor_get_project(bal_panel_get_editor(self))), get_folder(self)};
    g_autoptr(GTask) task = bal_task_new(self, NULL, on_exported, NULL);
    g_task_set_task_data(task, g_memdup2(&job, sizeof job), free_job);
    self->busy = TRUE;
    g_application_hold(g_application_get_default());
    g_task_run_in_thread(task, export_in_thread);
}

static void on_approved(BalExportButton *self)
{
    g_free(self->approved_folder);
    self->approved_folder = get_folder(self);
    start(self);
}

void bal_export_button_ask(BalExportButton *self)
{
    GtkWindow *dialog = bal_export_dialog_new(bal_panel_get_editor(self));
    gtk_window_set_transient_for(dialog, GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))));
    g_signal_connect_object(dialog, "approved", G_CALLBACK(on_approved), self, G_CONNECT_SWAPPED);
    gtk_window_present(dialog);
}

void bal_export_button_repeat(BalExportButton *self)
{
    BalEditor *editor = bal_panel_get_editor(self);
    g_autofree char *folder = get_folder(self);
    gboolean is_known = g_strcmp0(folder, self->approved_folder) == 0 ||
                        bal_document_holds_path(bal_editor_get_document(editor), folder);
    if (*bal_editor_get_project(editor)->settings->folder && is_known)
        start(self);
    else
        bal_export_button_ask(self);
}

void bal_export_button_hand_over(BalExportButton *self)
{
    if (gtk_widget_get_visible(self->write_back))
        bal_write_back_button_write(BAL_WRITE_BACK_BUTTON(self->write_back));
    else
        bal_export_button_repeat(self);
}

static void bal_export_button_update(BalPanel *panel, BalEditor *editor)
{
    gboolean has_engine = bal_project_get_engine(bal_editor_get_project(editor)) != NULL;
    gtk_widget_set_visible(BAL_EXPORT_BUTTON(panel)->export, !has_engine);
    gtk_widget_set_visible(BAL_EXPORT_BUTTON(panel)->write_back, has_engine);
}

static void bal_export_button_finalize(GObject *object)
{
    g_free(BAL_EXPORT_BUTTON(object)->approved_folder);
    g_strfreev(BAL_EXPORT_BUTTON(object)->last_notes);
    G_OBJECT_CLASS(bal_export_button_parent_class)->finalize(object);
}

static void bal_export_button_class_init(BalExportButtonClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = bal_export_button_finalize;
    BAL_PANEL_CLASS(klass)->update = bal_export_button_update;
    g_type_ensure(BAL_TYPE_WRITE_BACK_BUTTON);
    gtk_widget_class_set_template_from_resource(GTK_WIDGET_CLASS(klass), BAL_UI("window/bal-export-button"));
    gtk_widget_class_bind_template_child(GTK_WIDGET_CLASS(klass), BalExportButton, export);
    gtk_widget_class_bind_template_child(GTK_WIDGET_CLASS(klass), BalExportButton, write_back);
}

static void bal_export_button_init(BalExportButton *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
