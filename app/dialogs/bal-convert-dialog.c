#include "bal-convert-dialog.h"

#include "bal-controls.h"
#include "bal-conversion.h"
#include "bal-machine-choice.h"
#include "bal-names.h"
#include "bal-thumbnail.h"

#include <glib/gi18n.h>

struct _BalConvertDialog {
    AdwWindow parent_instance;

    BalEditor *editor;   /* NULL until the controls are set */
    GPtrArray *machines; /* all but the project's own */
    const BalProject *source, *converted;
    int room; /* the number of the one on show */

    AdwComboRow *machine;
    BalThumbnail *before, *after;
    GtkLabel *before_title, *after_title, *room_title;
    GtkListBox *notes;
};

G_DEFINE_FINAL_TYPE(BalConvertDialog, bal_convert_dialog, ADW_TYPE_WINDOW)

static void show_room(BalConvertDialog *self, int number)
{
    int count = bal_project_count_rooms(self->source);
    self->room = (number + count) % count;
    const BalRoom *room = bal_project_get_room(self->source, self->room);
    g_autofree char *title = bal_room_describe(room, self->room);
    bal_label_printf(self->room_title, "%s", title);
    bal_thumbnail_show_room(self->before, self->source, room);
    bal_thumbnail_show_room(self->after, self->converted, bal_project_get_room(self->converted, self->room));
}

static void show_notes(BalConvertDialog *self, const GPtrArray *notes)
{
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->notes, 0));)
        gtk_list_box_remove(self->notes, GTK_WIDGET(row));
    for (guint i = 0; i < MAX(notes->len, 1); i++) {
        GtkWidget *label =
            g_object_new(GTK_TYPE_LABEL, "label", notes->len ? notes->pdata[i] : _("Nothing is lost."), "xalign", 0.0,
                         "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, "margin-start", 10,
                         "margin-end", 10, "margin-top", 6, "margin-bottom", 6, NULL);
        gtk_list_box_append(self->notes,
                            g_object_new(GTK_TYPE_LIST_BOX_ROW, "activatable", FALSE, "child", label, NULL));
    }
}

static void convert(BalConvertDialog *self)
{
    if (!self->editor)
        return;
    const BalMachine *machine = self->machines->pdata[adw_combo_row_get_selected(self->machine)];
    g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
    bal_value_set(&self->source, bal_editor_get_project(self->editor));
    bal_value_take(&self->converted, bal_project_change_machine(self->source, machine, notes));
    bal_label_printf(self->before_title, "%s", self->source->machine->title);
    bal_label_printf(self->after_title, "%s", machine->title);
    show_notes(self, notes);
    show_room(self, self->room);
}

/* A linked picture may be reloaded while the dialog is open. */
static void on_editor_changed(BalConvertDialog *self)
{
    if (self->editor && self->source != bal_editor_get_project(self->editor))
        convert(self);
}

static void on_previous(BalConvertDialog *self)
{
    show_room(self, self->room - 1);
}

static void on_next(BalConvertDialog *self)
{
    show_room(self, self->room + 1);
}

static void on_apply(BalConvertDialog *self)
{
    g_autoptr(BalEditor) editor = g_steal_pointer(&self->editor);
    bal_editor_apply(editor, self->converted, _("Convert to Another Machine"));
    gtk_window_destroy(GTK_WINDOW(self));
}

/* The one after the project's own is chosen, or else the last. */
static void offer_machines(BalConvertDialog *self, const BalMachine *own)
{
    guint next = 0;
    for (const BalMachine *const *machine = bal_machines; *machine; machine++)
        if (g_str_equal((*machine)->name, own->name))
            next = self->machines->len;
        else
            g_ptr_array_add(self->machines, (gpointer)*machine);
    const BalMachine *const *others = (const BalMachine *const *)self->machines->pdata;
    bal_machine_choice_show(self->machine, others, others[MIN(next, self->machines->len - 1)]);
}

void bal_convert_dialog_present(GtkWindow *parent, BalEditor *editor)
{
    BalConvertDialog *self = g_object_new(BAL_TYPE_CONVERT_DIALOG, "transient-for", parent, NULL);
    offer_machines(self, bal_editor_get_project(editor)->machine);

    self->editor = g_object_ref(editor);
    self->room = bal_editor_get_room_number(editor);
    g_signal_connect_object(editor, "changed", G_CALLBACK(on_editor_changed), self, G_CONNECT_SWAPPED);
    convert(self);
    gtk_window_present(GTK_WINDOW(self));
}

static void bal_convert_dialog_dispose(GObject *object)
{
    BalConvertDialog *self = BAL_CONVERT_DIALOG(object);
    g_clear_object(&self->editor);
    g_clear_pointer(&self->machines, g_ptr_array_unref);
    bal_value_set(&self->source, NULL);
    bal_value_set(&self->converted, NULL);
    G_OBJECT_CLASS(bal_convert_dialog_parent_class)->dispose(object);
}

static void bal_convert_dialog_class_init(BalConvertDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = bal_convert_dialog_dispose;

    g_type_ensure(BAL_TYPE_THUMBNAIL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("dialogs/bal-convert-dialog"));
    gtk_widget_class_bind_template_child(widget_class, BalConvertDialog, machine);
    gtk_widget_class_bind_template_child(widget_class, BalConvertDialog, before);
    gtk_widget_class_bind_template_child(widget_class, BalConvertDialog, after);
    gtk_widget_class_bind_template_child(widget_class, BalConvertDialog, before_title);
    gtk_widget_class_bind_template_child(widget_class, BalConvertDialog, after_title);
    gtk_widget_class_bind_template_child(widget_class, BalConvertDialog, room_title);
    gtk_widget_class_bind_template_child(widget_class, BalConvertDialog, notes);
    gtk_widget_class_bind_template_callback(widget_class, convert);
    gtk_widget_class_bind_template_callback(widget_class, on_previous);
    gtk_widget_class_bind_template_callback(widget_class, on_next);
    gtk_widget_class_bind_template_callback(widget_class, on_apply);
}

static void bal_convert_dialog_init(BalConvertDialog *self)
{
    self->machines = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    gtk_widget_init_template(GTK_WIDGET(self));
    bal_widget_name_from_tooltips(self);
}
