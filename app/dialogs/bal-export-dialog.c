#include "bal-export-dialog.h"

#include "bal-controls.h"
#include "bal-dialogs.h"
#include "bal-export.h"

#include <glib/gi18n.h>

struct _BalExportDialog {
    AdwWindow parent_instance;

    BalEditor *editor;

    GtkEditable *folder, *prefix;
    AdwComboRow *format, *encoding;
    GtkLabel *remark;
    GtkWidget *export_button;
};

static guint approved_signal;

G_DEFINE_FINAL_TYPE(BalExportDialog, bal_export_dialog, ADW_TYPE_WINDOW)

static const char *get_encoding_name(int index)
{
    return index == 0 ? "auto" : bal_export_get_encoding_name(index - 1);
}

static char *get_folder(BalExportDialog *self)
{
    g_autofree char *typed = g_strstrip(g_strdup(gtk_editable_get_text(self->folder)));
    g_autofree char *path =
        g_str_has_prefix(typed, "~/") ? g_build_filename(g_get_home_dir(), typed + 2, NULL) : g_strdup(typed);
    return *path ? bal_document_resolve_path(bal_editor_get_document(self->editor), path) : NULL;
}

static void check(BalExportDialog *self)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *folder = get_folder(self);
    gboolean is_sound = bal_prefix_check(gtk_editable_get_text(self->prefix), &error) && folder;
    if (is_sound) {
        g_autofree char *shown = g_filename_display_name(folder);
        bal_label_printf(self->remark, _("Writes to %s. Afterwards, Ctrl+E exports again."), shown);
    } else {
        bal_label_printf(self->remark, "%s", error ? error->message : _("Name a folder."));
    }
    bal_widget_set_css_class(self->remark, "error", !is_sound);
    bal_widget_set_css_class(self->remark, "dim-label", is_sound);
    gtk_widget_set_sensitive(self->export_button, is_sound);
}

static void on_folder_chosen(gpointer data, const char *path)
{
    BalExportDialog *self = data;
    g_autofree char *stored = bal_document_store_path(bal_editor_get_document(self->editor), path);
    gtk_editable_set_text(self->folder, stored);
}

static void browse(BalExportDialog *self)
{
    g_autofree char *folder = get_folder(self);
    bal_choose_folder(self, _("Export Folder"), folder ? folder : "", on_folder_chosen);
}

static void approve(BalExportDialog *self)
{
    if (!gtk_widget_get_sensitive(self->export_button))
        return;
    g_autofree char *folder = get_folder(self);
    g_autofree char *stored = bal_document_store_path(bal_editor_get_document(self->editor), folder);
    g_autoptr(BalProject) draft = bal_editor_new_draft(self->editor);
    BalSettings *settings = bal_project_edit_settings(draft);
    bal_text_set(&settings->folder, stored);
    bal_text_set(&settings->prefix, gtk_editable_get_text(self->prefix));
    bal_text_set(&settings->format, bal_export_get_format((int)adw_combo_row_get_selected(self->format))->name);
    bal_text_set(&settings->encoding, get_encoding_name((int)adw_combo_row_get_selected(self->encoding)));
    bal_editor_apply(self->editor, draft, _("Change Export Settings"));
    g_signal_emit(self, approved_signal, 0);
    gtk_window_close(GTK_WINDOW(self));
}

static void show_formats(BalExportDialog *self, const BalSettings *settings)
{
    g_autoptr(GPtrArray) titles = g_ptr_array_new_null_terminated(0, NULL, TRUE);
    int chosen = 0;
    for (int i = 0; bal_export_get_format(i); i++) {
        g_ptr_array_add(titles, _(bal_export_get_format(i)->title));
        chosen = g_str_equal(bal_export_get_format(i)->name, settings->format) ? i : chosen;
    }
    bal_choice_show(self->format, (const char *const *)titles->pdata, chosen);
}

static void show_encodings(BalExportDialog *self, const BalSettings *settings)
{
    g_autoptr(GPtrArray) titles = g_ptr_array_new_null_terminated(0, NULL, TRUE);
    int chosen = 0;
    for (int i = 0; get_encoding_name(i); i++) {
        g_ptr_array_add(titles, i == 0 ? _("Smallest") : (char *)get_encoding_name(i));
        chosen = g_str_equal(get_encoding_name(i), settings->encoding) ? i : chosen;
    }
    bal_choice_show(self->encoding, (const char *const *)titles->pdata, chosen);
}

static void bal_export_dialog_finalize(GObject *object)
{
    g_object_unref(BAL_EXPORT_DIALOG(object)->editor);
    G_OBJECT_CLASS(bal_export_dialog_parent_class)->finalize(object);
}

static void bal_export_dialog_class_init(BalExportDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = bal_export_dialog_finalize;
    approved_signal =
        g_signal_new("approved", BAL_TYPE_EXPORT_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("dialogs/bal-export-dialog"));
    gtk_widget_class_bind_template_child(widget_class, BalExportDialog, folder);
    gtk_widget_class_bind_template_child(widget_class, BalExportDialog, prefix);
    gtk_widget_class_bind_template_child(widget_class, BalExportDialog, format);
    gtk_widget_class_bind_template_child(widget_class, BalExportDialog, encoding);
    gtk_widget_class_bind_template_child(widget_class, BalExportDialog, remark);
    gtk_widget_class_bind_template_child(widget_class, BalExportDialog, export_button);
    gtk_widget_class_bind_template_callback(widget_class, check);
    gtk_widget_class_bind_template_callback(widget_class, browse);
    gtk_widget_class_bind_template_callback(widget_class, approve);
}

static void bal_export_dialog_init(BalExportDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    bal_widget_name_from_tooltips(self);
}

GtkWindow *bal_export_dialog_new(BalEditor *editor)
{
    BalExportDialog *self = g_object_new(BAL_TYPE_EXPORT_DIALOG, NULL);
    const BalSettings *settings = bal_editor_get_project(editor)->settings;
    self->editor = g_object_ref(editor);

    g_autofree char *suggested = g_strconcat(bal_document_get_name(bal_editor_get_document(editor)), "-export", NULL);
    gtk_editable_set_text(self->folder, *settings->folder ? settings->folder : suggested);
    gtk_editable_set_text(self->prefix, settings->prefix);
    show_formats(self, settings);
    show_encodings(self, settings);
    gtk_widget_grab_focus(self->export_button);
    return GTK_WINDOW(self);
}
