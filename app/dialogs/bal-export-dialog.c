#include "bal-export-dialog.h"

#include "bal-controls.h"
#include "bal-dialogs.h"
#include "bal-encoding-titles.h"
#include "bal-export-preview.h"
#include "bal-export.h"
#include "bal-option-row.h"

#include <glib/gi18n.h>

enum { PRESET_OPTION = 0 }; /* its place among the options */

struct _BalExportDialog {
    AdwWindow parent_instance;

    BalEditor *editor;  /* NULL until the controls show its settings */
    GPtrArray *formats; /* the BalFormatInfos on offer */

    GtkEditable *folder, *prefix;
    AdwComboRow *format, *encoding;
    AdwPreferencesGroup *options, *byte_order;
    GtkWidget *rows[BAL_MOST_OPTIONS];
    BalExportPreview *preview;
    GtkLabel *remark;
    GtkWidget *export_button;
};

static guint approved_signal;

G_DEFINE_FINAL_TYPE(BalExportDialog, bal_export_dialog, ADW_TYPE_WINDOW)

static char *get_folder(BalExportDialog *self)
{
    g_autofree char *typed = g_strstrip(g_strdup(gtk_editable_get_text(self->folder)));
    g_autofree char *path =
        g_str_has_prefix(typed, "~/") ? g_build_filename(g_get_home_dir(), typed + 2, NULL) : g_strdup(typed);
    return *path ? bal_document_resolve_path(bal_editor_get_document(self->editor), path) : NULL;
}

/* A setting that does not bear on this export stays as it was if its row holds nonsense. */
static gboolean read_controls(BalExportDialog *self, BalProject *draft, GError **error)
{
    BalSettings *settings = bal_project_edit_settings(draft);
    const BalFormatInfo *format = self->formats->pdata[adw_combo_row_get_selected(self->format)];
    bal_text_set(&settings->format, format->name);
    const char *encoding = bal_encoding_choice_get(self->encoding);
    bal_text_set(&settings->encoding, encoding ? encoding : "auto");

    GError *first = NULL;
    for (int i = 0; bal_export_get_option(i); i++) {
        gboolean matters = (bal_export_get_option(i)->uses & bal_export_get_uses(draft)) != 0;
        bal_option_row_read(self->rows[i], bal_export_get_option(i), bal_project_edit_output(draft),
                            matters && !first ? &first : NULL);
    }
    const char *prefix = gtk_editable_get_text(self->prefix);
    gboolean prefix_matters = (bal_export_get_uses(draft) & BAL_USES_PRESET) != 0;
    if (bal_prefix_check(prefix, prefix_matters && !first ? &first : NULL))
        bal_text_set(&settings->prefix, prefix);
    if (!first)
        return TRUE;
    g_propagate_error(error, first);
    return FALSE;
}

static void show_rows(BalExportDialog *self, BalUses uses)
{
    for (int i = 0; bal_export_get_option(i); i++)
        gtk_widget_set_visible(self->rows[i], (bal_export_get_option(i)->uses & uses) != 0);
    /* The reference and the command line know it by its name. */
    const char *encoding = bal_encoding_choice_get(self->encoding);
    adw_action_row_set_subtitle(ADW_ACTION_ROW(self->encoding), encoding ? encoding : "");
    gtk_widget_set_visible(GTK_WIDGET(self->encoding), (uses & BAL_USES_ENCODING) != 0);
    gtk_widget_set_visible(GTK_WIDGET(self->prefix), (uses & BAL_USES_PRESET) != 0);
    gtk_widget_set_visible(GTK_WIDGET(self->options), uses != 0);
    gtk_widget_set_visible(GTK_WIDGET(self->byte_order), (uses & BAL_USES_BYTE_ORDER) != 0);
}

static void check(BalExportDialog *self)
{
    if (!self->editor)
        return;
    g_autoptr(GError) error = NULL;
    g_autoptr(BalProject) draft = bal_editor_new_draft(self->editor);
    if (read_controls(self, draft, &error))
        bal_export_preview_show(self->preview, draft, bal_planner_get_plan(bal_editor_get_planner(self->editor)));
    show_rows(self, bal_export_get_uses(draft));

    g_autofree char *folder = get_folder(self);
    gboolean is_sound = !error && folder;
    if (is_sound) {
        g_autofree char *shown = g_filename_display_name(folder);
        bal_label_printf(self->remark, _("Writes to %s. Afterwards, Ctrl+E exports again."), shown);
    } else {
        bal_label_printf(self->remark, "%s", error ? error->message : _("Name a folder."));
    }
    bal_widget_set_css_class(self->remark, "error", !is_sound);
    bal_widget_set_css_class(self->remark, "dim-label", is_sound);
    gtk_widget_set_sensitive(self->export_button, is_sound && !bal_export_preview_has_failed(self->preview));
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
    read_controls(self, draft, NULL);
    bal_text_set(&bal_project_edit_settings(draft)->folder, stored);
    bal_editor_apply(self->editor, draft, _("Change Export Settings"));
    g_signal_emit(self, approved_signal, 0);
    gtk_window_close(GTK_WINDOW(self));
}

static void show_formats(BalExportDialog *self, const BalProject *project)
{
    g_autoptr(GPtrArray) titles = g_ptr_array_new_null_terminated(0, NULL, TRUE);
    int chosen = 0;
    const BalFormatInfo *format = NULL;
    for (int i = 0; (format = bal_export_get_format(i)); i++) {
        if (!bal_format_serves(format, project->machine))
            continue;
        chosen = g_str_equal(format->name, project->settings->format) ? (int)titles->len : chosen;
        g_ptr_array_add(titles, _(format->title));
        g_ptr_array_add(self->formats, (gpointer)format);
    }
    bal_choice_show(self->format, (const char *const *)titles->pdata, chosen);
}

static void add_row(BalExportDialog *self, AdwPreferencesGroup *group, gpointer row)
{
    adw_preferences_group_add(group, row);
    if (ADW_IS_ENTRY_ROW(row))
        g_signal_connect_swapped(row, "entry-activated", G_CALLBACK(approve), self);
}

/* The encoding and the prefix follow the preset. */
static void add_rows(BalExportDialog *self, const BalSettings *settings)
{
    self->encoding = g_object_new(ADW_TYPE_COMBO_ROW, "title", _("Room Encoding"), NULL);
    self->prefix = g_object_new(ADW_TYPE_ENTRY_ROW, "title", _("Label Prefix"), "text", settings->prefix, NULL);
    g_signal_connect_swapped(self->encoding, "notify::selected", G_CALLBACK(check), self);
    g_signal_connect_swapped(self->prefix, "changed", G_CALLBACK(check), self);
    for (int i = 0; bal_export_get_option(i); i++) {
        self->rows[i] = bal_option_row_new(bal_export_get_option(i), settings->output, G_CALLBACK(check), self);
        add_row(self, bal_export_get_option(i)->uses == BAL_USES_BYTE_ORDER ? self->byte_order : self->options,
                self->rows[i]);
        if (i == PRESET_OPTION) {
            add_row(self, self->options, self->encoding);
            add_row(self, self->options, self->prefix);
        }
    }
}

/* Rows that are being destroyed still emit their signals. */
static void bal_export_dialog_dispose(GObject *object)
{
    g_clear_object(&BAL_EXPORT_DIALOG(object)->editor);
    G_OBJECT_CLASS(bal_export_dialog_parent_class)->dispose(object);
}

static void bal_export_dialog_finalize(GObject *object)
{
    g_ptr_array_unref(BAL_EXPORT_DIALOG(object)->formats);
    G_OBJECT_CLASS(bal_export_dialog_parent_class)->finalize(object);
}

static void bal_export_dialog_class_init(BalExportDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = bal_export_dialog_dispose;
    G_OBJECT_CLASS(klass)->finalize = bal_export_dialog_finalize;
    approved_signal =
        g_signal_new("approved", BAL_TYPE_EXPORT_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    g_type_ensure(BAL_TYPE_EXPORT_PREVIEW);
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("dialogs/bal-export-dialog"));
    gtk_widget_class_bind_template_child(widget_class, BalExportDialog, folder);
    gtk_widget_class_bind_template_child(widget_class, BalExportDialog, options);
    gtk_widget_class_bind_template_child(widget_class, BalExportDialog, byte_order);
    gtk_widget_class_bind_template_child(widget_class, BalExportDialog, format);
    gtk_widget_class_bind_template_child(widget_class, BalExportDialog, preview);
    gtk_widget_class_bind_template_child(widget_class, BalExportDialog, remark);
    gtk_widget_class_bind_template_child(widget_class, BalExportDialog, export_button);
    gtk_widget_class_bind_template_callback(widget_class, check);
    gtk_widget_class_bind_template_callback(widget_class, browse);
    gtk_widget_class_bind_template_callback(widget_class, approve);
}

static void bal_export_dialog_init(BalExportDialog *self)
{
    self->formats = g_ptr_array_new();
    gtk_widget_init_template(GTK_WIDGET(self));
    bal_widget_name_from_tooltips(self);
}

GtkWindow *bal_export_dialog_new(BalEditor *editor)
{
    BalExportDialog *self = g_object_new(BAL_TYPE_EXPORT_DIALOG, NULL);
    const BalSettings *settings = bal_editor_get_project(editor)->settings;

    g_autofree char *suggested = g_strconcat(bal_document_get_name(bal_editor_get_document(editor)), "-export", NULL);
    gtk_editable_set_text(self->folder, *settings->folder ? settings->folder : suggested);
    add_rows(self, settings);
    show_formats(self, bal_editor_get_project(editor));
    bal_encoding_choice_show(self->encoding, settings->encoding);
    if (!bal_preset_serves(settings->output->preset, bal_editor_get_project(editor)->machine))
        adw_combo_row_set_selected(ADW_COMBO_ROW(self->rows[PRESET_OPTION]), BAL_PRESET_GAME);
    self->editor = g_object_ref(editor);
    check(self);
    gtk_widget_grab_focus(self->export_button);
    return GTK_WINDOW(self);
}
