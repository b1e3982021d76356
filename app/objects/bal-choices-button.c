#include "bal-choices-button.h"

#include "bal-controls.h"
#include "bal-fields.h"

#include <glib/gi18n.h>

struct _BalChoicesButton {
    BalPanel parent_instance;

    int index;
    GtkLabel *summary;
    GtkTextBuffer *names;
};

G_DEFINE_FINAL_TYPE(BalChoicesButton, bal_choices_button, BAL_TYPE_PANEL)

static const BalField *get_field(BalChoicesButton *self)
{
    BalEditor *editor = bal_panel_get_editor(self);
    const BalObjectType *type = editor ? bal_editor_get_object_type(editor) : NULL;
    const BalField *field = type ? bal_list_get(type->fields, self->index) : NULL;
    return field && field->kind == BAL_FIELD_CHOICE ? field : NULL;
}

static void bal_choices_button_update(BalPanel *panel, BalEditor *editor)
{
    BalChoicesButton *self = BAL_CHOICES_BUTTON(panel);
    if (!get_field(self))
        return;
    g_auto(GStrv) names = bal_field_list_choices(get_field(self));
    g_autofree char *list = g_strjoinv(", ", names);
    bal_label_printf(self->summary, "%s", *list ? list : _("Write the names…"));
}

static void on_opened(BalChoicesButton *self)
{
    gtk_text_buffer_set_text(self->names, get_field(self) ? get_field(self)->choices : "", -1);
}

/* Not sooner: a half-written list would take objects' choices away. */
static void on_closed(BalChoicesButton *self)
{
    if (!get_field(self))
        return;
    BalEditor *editor = bal_panel_get_editor(self);
    g_autofree char *text = NULL;
    g_object_get(self->names, "text", &text, NULL);
    if (g_str_equal(text, get_field(self)->choices))
        return;
    g_auto(GStrv) names = g_strsplit(text, "\n", -1);
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    bal_project_set_choices(draft, bal_editor_get_object_type(editor)->value.id, get_field(self)->value.id,
                            (const char *const *)names);
    bal_editor_apply(editor, draft, _("Change Field"));
}

static void bal_choices_button_class_init(BalChoicesButtonClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    BAL_PANEL_CLASS(klass)->update = bal_choices_button_update;
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("objects/bal-choices-button"));
    gtk_widget_class_bind_template_child(widget_class, BalChoicesButton, summary);
    gtk_widget_class_bind_template_child(widget_class, BalChoicesButton, names);
    gtk_widget_class_bind_template_callback(widget_class, on_opened);
    gtk_widget_class_bind_template_callback(widget_class, on_closed);
}

static void bal_choices_button_init(BalChoicesButton *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    bal_widget_name_from_tooltips(self);
}

GtkWidget *bal_choices_button_new(int index)
{
    BalChoicesButton *self = g_object_new(BAL_TYPE_CHOICES_BUTTON, NULL);
    self->index = index;
    return GTK_WIDGET(self);
}
