#include "bal-object-inspector.h"

#include "bal-cast-edits.h"
#include "bal-cast-forms.h"
#include "bal-controls.h"
#include "bal-fields.h"
#include "bal-names.h"
#include "bal-pick-button.h"

#include <glib/gi18n.h>

struct _BalObjectInspector {
    BalPanel parent_instance;

    const BalList *fields; /* for which the rows were made */
    GtkLabel *title;
    GtkWidget *details;
    AdwBin *form;
    GtkGrid *values;
};

G_DEFINE_FINAL_TYPE(BalObjectInspector, bal_object_inspector, BAL_TYPE_PANEL)

/* NULL unless the chosen object has such a field. */
static const BalField *get_field(BalEditor *editor, int row)
{
    const BalObject *object = bal_editor_get_object(editor);
    return object ? bal_list_get(bal_project_get_object_type(bal_editor_get_project(editor), object)->fields, row)
                  : NULL;
}

static void set_value(BalEditor *editor, int row, int value, guint gesture)
{
    const BalField *field = get_field(editor, row);
    if (!field)
        return;
    const BalObject *object = bal_editor_get_object(editor);
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    BalRoom *room = bal_project_edit_room(draft, bal_editor_get_room(editor)->value.id);
    bal_list_replace(
        &room->objects, bal_list_index(room->objects, object->value.id),
        bal_object_with_value(object, field->value.id, value || !bal_field_is_reference(field) ? &value : NULL));
    bal_editor_apply_in_gesture(editor, draft, _("Change Object"), gesture);
}

static int find_row(BalObjectInspector *self, gpointer control)
{
    int row = 0;
    gtk_grid_query_child(self->values, control, NULL, &row, NULL, NULL);
    return row;
}

static void on_number(GtkSpinButton *spin, BalObjectInspector *self)
{
    if (bal_panel_is_listening(self))
        set_value(bal_panel_get_editor(self), find_row(self, spin), gtk_spin_button_get_value_as_int(spin),
                  bal_control_get_gesture(spin));
}

static void on_chosen(GtkDropDown *list, GParamSpec *spec, BalObjectInspector *self)
{
    if (!bal_panel_is_listening(self))
        return;
    BalEditor *editor = bal_panel_get_editor(self);
    const BalField *field = get_field(editor, find_row(self, list));
    int value = (int)gtk_drop_down_get_selected(list);
    const BalValue *text = bal_list_get(bal_editor_get_project(editor)->texts, value - 1);
    if (field && value >= 0)
        set_value(editor, find_row(self, list),
                  field->kind == BAL_FIELD_CHOICE ? value
                  : text                          ? (int)text->id
                                                  : BAL_NO_ID,
                  0);
}

static BalPick get_reference(BalEditor *editor, int row)
{
    static const BalPickKind kinds[BAL_FIELD_TEXT + 1] = {
        [BAL_FIELD_ROOM] = BAL_PICK_ROOM, [BAL_FIELD_OBJECT] = BAL_PICK_OBJECT, [BAL_FIELD_TILE] = BAL_PICK_TILE};
    const BalField *field = get_field(editor, row);
    return field
               ? (BalPick){.kind = kinds[field->kind], .id = bal_object_get_value(bal_editor_get_object(editor), field)}
               : (BalPick){0};
}

static void set_reference(BalEditor *editor, int row, BalPick pick)
{
    set_value(editor, row, (int)pick.id, 0);
}

static GtkWidget *new_control(BalObjectInspector *self, const BalField *field, int row)
{
    GtkWidget *control = NULL;
    if (field->kind == BAL_FIELD_NUMBER) {
        control = gtk_spin_button_new_with_range(0, 1, 1);
        g_signal_connect(control, "value-changed", G_CALLBACK(on_number), self);
    } else if (field->kind == BAL_FIELD_CHOICE || field->kind == BAL_FIELD_TEXT) {
        control = bal_choice_new();
        g_signal_connect(control, "notify::selected", G_CALLBACK(on_chosen), self);
    } else {
        return bal_pick_button_new(field->name, get_reference, set_reference, row);
    }
    bal_widget_set_name(control, field->name);
    return control;
}

static void make_rows(BalObjectInspector *self)
{
    while (gtk_grid_get_child_at(self->values, 0, 0))
        gtk_grid_remove_row(self->values, 0);
    for (int row = 0; row < bal_list_length(self->fields); row++) {
        const BalField *field = bal_list_at(BalField, self->fields, row);
        GtkWidget *title = bal_caption_new(field->name);
        GtkWidget *control = new_control(self, field, row);
        g_object_set(title, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 10, NULL);
        gtk_widget_set_hexpand(control, TRUE);
        gtk_grid_attach(self->values, title, 0, row, 1, 1);
        gtk_grid_attach(self->values, control, 1, row, 1, 1);
    }
}

static void show_texts(GtkWidget *list, const BalList *texts, BalId chosen)
{
    g_autoptr(GPtrArray) titles = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    g_ptr_array_add(titles, g_strdup(_("No text")));
    bal_for_each (BalMessage, text, texts)
        g_ptr_array_add(titles, g_strdelimit(g_strdup(*text->name ? text->name : text->words), "\n", ' '));
    bal_choice_show(list, (const char *const *)titles->pdata, bal_list_index(texts, chosen) + 1);
}

static void show_values(BalObjectInspector *self, const BalProject *project, const BalObject *object,
                        const BalList *fields)
{
    if (bal_value_set(&self->fields, fields))
        make_rows(self);
    for (int row = 0; row < bal_list_length(fields); row++) {
        const BalField *field = bal_list_at(BalField, fields, row);
        int value = bal_object_get_value(object, field);
        GtkWidget *control = gtk_grid_get_child_at(self->values, 1, row);
        if (field->kind == BAL_FIELD_NUMBER) {
            bal_spin_show(GTK_SPIN_BUTTON(control), value, MIN(field->least, value), MAX(field->most, value));
            bal_widget_set_css_class(control, "error", value < field->least || value > field->most);
        } else if (field->kind == BAL_FIELD_CHOICE) {
            g_auto(GStrv) names = bal_field_list_choices(field);
            bal_choice_show(control, (const char *const *)names, value);
        } else if (field->kind == BAL_FIELD_TEXT) {
            show_texts(control, project->texts, value);
        }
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
        bal_label_printf(self->title, _("Click an object to set it up"));
        return;
    }

    const BalObjectType *type = bal_list_find(types, object->type);
    g_autofree char *name = bal_object_type_get_name(type, bal_list_index(types, object->type));
    bal_label_printf(self->title, _("Object %d: %s"),
                     bal_list_index(bal_editor_get_room(editor)->objects, object->value.id), name);
    show_values(self, bal_editor_get_project(editor), object, type->fields);
}

static void bal_object_inspector_finalize(GObject *object)
{
    bal_value_unref(BAL_OBJECT_INSPECTOR(object)->fields);
    G_OBJECT_CLASS(bal_object_inspector_parent_class)->finalize(object);
}

static void bal_object_inspector_class_init(BalObjectInspectorClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = bal_object_inspector_finalize;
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
