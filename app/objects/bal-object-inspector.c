#include "bal-object-inspector.h"

#include "bal-cast-forms.h"
#include "bal-controls.h"
#include "bal-names.h"

#include <glib/gi18n.h>

struct _BalObjectInspector {
    BalPanel parent_instance;

    int row_count;
    GtkLabel *title;
    GtkWidget *details;
    AdwBin *form;
    GtkGrid *values;
};

G_DEFINE_FINAL_TYPE(BalObjectInspector, bal_object_inspector, BAL_TYPE_PANEL)

static void on_value_changed(GtkSpinButton *spin, BalObjectInspector *self)
{
    BalEditor *editor = bal_panel_get_editor(self);
    if (!bal_panel_is_listening(self) || !bal_editor_get_object(editor))
        return;

    int row = 0;
    int value = gtk_spin_button_get_value_as_int(spin);
    gtk_grid_query_child(self->values, GTK_WIDGET(spin), NULL, &row, NULL, NULL);
    const BalObject *object = bal_editor_get_object(editor);
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    const BalObjectType *type = bal_list_find(draft->object_types, object->type);
    BalRoom *room = bal_project_edit_room(draft, bal_editor_get_room(editor)->value.id);
    bal_list_replace(&room->objects, bal_list_index(room->objects, object->value.id),
                     bal_object_with_value(object, bal_list_at(BalField, type->fields, row)->value.id, &value));
    bal_editor_apply_in_gesture(editor, draft, _("Change Object"), bal_control_get_gesture(spin));
}

static void add_row(BalObjectInspector *self, int row)
{
    GtkWidget *title = bal_caption_new("");
    GtkWidget *spin = gtk_spin_button_new_with_range(0, 1, 1);
    g_object_set(title, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);
    g_signal_connect(spin, "value-changed", G_CALLBACK(on_value_changed), self);
    gtk_grid_attach(self->values, title, 0, row, 1, 1);
    gtk_grid_attach(self->values, spin, 1, row, 1, 1);
}

static void show_values(BalObjectInspector *self, const BalObject *object, const BalList *fields)
{
    while (self->row_count > bal_list_length(fields))
        gtk_grid_remove_row(self->values, --self->row_count);
    while (self->row_count < bal_list_length(fields))
        add_row(self, self->row_count++);

    for (int row = 0; row < self->row_count; row++) {
        const BalField *field = bal_list_at(BalField, fields, row);
        int value = bal_object_get_value(object, field);
        GtkWidget *spin = gtk_grid_get_child_at(self->values, 1, row);
        bal_label_printf(GTK_LABEL(gtk_grid_get_child_at(self->values, 0, row)), "%s", field->name);
        bal_widget_set_name(spin, field->name);
        bal_spin_show(GTK_SPIN_BUTTON(spin), value, MIN(field->least, value), MAX(field->most, value));
        bal_widget_set_css_class(spin, "error", value < field->least || value > field->most);
    }
}

static void bal_object_inspector_update(BalPanel *panel, BalEditor *editor)
{
    BalObjectInspector *self = BAL_OBJECT_INSPECTOR(panel);
    const BalList *types = bal_editor_get_project(editor)->object_types;
    const BalObject *object = bal_editor_get_object(editor);
    gtk_widget_set_visible(self->details, object != NULL);
    bal_widget_set_css_class(self->title, "dim-label", !object);
    if (!object) {
        bal_label_printf(self->title, _("No object is chosen"));
        return;
    }

    const BalObjectType *type = bal_list_find(types, object->type);
    g_autofree char *name = bal_object_type_get_name(type, bal_list_index(types, object->type));
    bal_label_printf(self->title, _("Object %d: %s"),
                     bal_list_index(bal_editor_get_room(editor)->objects, object->value.id), name);
    show_values(self, object, type->fields);
}

static void bal_object_inspector_class_init(BalObjectInspectorClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    BAL_PANEL_CLASS(klass)->update = bal_object_inspector_update;
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("objects/bal-object-inspector"));
    gtk_widget_class_bind_template_child(widget_class, BalObjectInspector, title);
    gtk_widget_class_bind_template_child(widget_class, BalObjectInspector, details);
    gtk_widget_class_bind_template_child(widget_class, BalObjectInspector, form);
    gtk_widget_class_bind_template_child(widget_class, BalObjectInspector, values);
}

static void bal_object_inspector_init(BalObjectInspector *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    adw_bin_set_child(self->form, bal_form_new(&bal_object_form, 0));
}
