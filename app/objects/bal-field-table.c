#include "bal-field-table.h"

#include "bal-cast-edits.h"
#include "bal-cast-forms.h"
#include "bal-controls.h"

#include <glib/gi18n.h>

struct _BalFieldTable {
    BalPanel parent_instance;

    int row_count;
    GtkGrid *rows;
};

G_DEFINE_FINAL_TYPE(BalFieldTable, bal_field_table, BAL_TYPE_PANEL)

static void on_delete(GtkWidget *button, BalFieldTable *self)
{
    int row = 0;
    gtk_grid_query_child(self->rows, button, NULL, &row, NULL, NULL);
    BalEditor *editor = bal_panel_get_editor(self);
    const BalObjectType *type = bal_editor_get_object_type(editor);
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    bal_project_remove_field(draft, type->value.id, bal_list_at(BalField, type->fields, row)->value.id);
    bal_editor_apply(editor, draft, _("Delete Field"));
}

static void on_add(BalFieldTable *self)
{
    BalEditor *editor = bal_panel_get_editor(self);
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    g_autoptr(GError) error = NULL;
    g_autofree char *name = g_strdup_printf(_("field %d"), self->row_count + 1);
    if (!bal_project_add_field(draft, bal_editor_get_object_type(editor)->value.id, name, &error)) {
        bal_editor_tell(editor, "%s", error->message);
        return;
    }
    bal_editor_apply(editor, draft, _("Add Field"));
    gtk_widget_child_focus(gtk_grid_get_child_at(self->rows, 0, self->row_count - 1), GTK_DIR_TAB_FORWARD);
}

static void add_row(BalFieldTable *self, int row)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic", "has-frame", FALSE, "valign",
                                     GTK_ALIGN_END, NULL);
    bal_widget_set_name(button, _("Delete Field"));
    g_signal_connect(button, "clicked", G_CALLBACK(on_delete), self);
    GtkWidget *form = bal_form_new(&bal_field_form, row);
    gtk_widget_set_hexpand(form, TRUE);
    gtk_widget_set_valign(form, GTK_ALIGN_END);
    gtk_grid_attach(self->rows, form, 0, row, 1, 1);
    gtk_grid_attach(self->rows, button, 1, row, 1, 1);
}

static void bal_field_table_update(BalPanel *panel, BalEditor *editor)
{
    BalFieldTable *self = BAL_FIELD_TABLE(panel);
    const BalObjectType *type = bal_editor_get_object_type(editor);
    int count = type ? bal_list_length(type->fields) : 0;
    while (self->row_count > count)
        gtk_grid_remove_row(self->rows, --self->row_count);
    while (self->row_count < count)
        add_row(self, self->row_count++);
    gtk_widget_set_sensitive(GTK_WIDGET(self), type != NULL);
}

static void bal_field_table_class_init(BalFieldTableClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    BAL_PANEL_CLASS(klass)->update = bal_field_table_update;
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("objects/bal-field-table"));
    gtk_widget_class_bind_template_child(widget_class, BalFieldTable, rows);
    gtk_widget_class_bind_template_callback(widget_class, on_add);
}

static void bal_field_table_init(BalFieldTable *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
