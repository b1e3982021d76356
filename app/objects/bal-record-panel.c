#include "bal-record-panel.h"

#include "bal-controls.h"
#include "bal-object-record.h"

#include <glib/gi18n.h>

struct _BalRecordPanel {
    BalPanel parent_instance;

    GtkEntry *order;
    GtkLabel *layout, *names;
};

G_DEFINE_FINAL_TYPE(BalRecordPanel, bal_record_panel, BAL_TYPE_PANEL)

static char *describe(const BalRecord *record)
{
    int size = bal_record_get_size(record);
    GString *text = g_string_new(NULL);
    g_string_printf(text, ngettext("%d byte for each object:", "%d bytes for each object:", size), size);
    int offset = 0;
    const char *part = NULL;
    for (int i = 0; (part = bal_record_get_part(record, i, &offset)); i++) {
        g_autofree char *name = g_ascii_strdown(part, -1);
        g_string_append_printf(text, "%s +%d\u00a0%s", i ? "," : "", offset, name);
    }
    return g_string_free(text, FALSE);
}

/* Returns whether what is typed is an order. */
static gboolean show_layout(BalRecordPanel *self)
{
    const BalProject *project = bal_editor_get_project(bal_panel_get_editor(self));
    g_autoptr(GError) error = NULL;
    g_autoptr(BalRecord) record = bal_record_new(project, gtk_editable_get_text(GTK_EDITABLE(self->order)), &error);
    g_autofree char *text = record ? describe(record) : g_strdup_printf(_("Not usable: %s"), error->message);
    bal_label_printf(self->layout, "%s", text);
    bal_widget_set_css_class(self->layout, "error", !record);
    return record != NULL;
}

static void bal_record_panel_setup(BalPanel *panel, BalEditor *editor)
{
    BalRecordPanel *self = BAL_RECORD_PANEL(panel);
    const BalProject *project = bal_editor_get_project(editor);
    g_autofree char *suggested = bal_object_order_suggest(project);
    g_autofree char *names = bal_object_order_list_names(project);
    gtk_entry_set_placeholder_text(self->order, suggested);
    bal_entry_show_text(self->order, project->settings->object_order);
    bal_label_printf(
        self->names,
        _("Choose from the types’ own fields and: %s. The last stands for all the fields that are not named."), names);
    show_layout(self);
}

static void on_changed(BalRecordPanel *self)
{
    if (!bal_panel_is_listening(self) || !show_layout(self))
        return;
    BalEditor *editor = bal_panel_get_editor(self);
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    bal_text_set(&bal_project_edit_settings(draft)->object_order, gtk_editable_get_text(GTK_EDITABLE(self->order)));
    bal_editor_apply_in_gesture(editor, draft, _("Change Objects’ Order"), bal_control_get_gesture(self->order));
}

static void bal_record_panel_class_init(BalRecordPanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    BAL_PANEL_CLASS(klass)->setup = bal_record_panel_setup;

    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("objects/bal-record-panel"));
    gtk_widget_class_bind_template_child(widget_class, BalRecordPanel, order);
    gtk_widget_class_bind_template_child(widget_class, BalRecordPanel, layout);
    gtk_widget_class_bind_template_child(widget_class, BalRecordPanel, names);
    gtk_widget_class_bind_template_callback(widget_class, on_changed);
}

static void bal_record_panel_init(BalRecordPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
