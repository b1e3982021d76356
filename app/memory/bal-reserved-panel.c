#include "bal-reserved-panel.h"

#include "bal-controls.h"

#include <glib/gi18n.h>

enum { NAME_COLUMN, BYTES_COLUMN, REMOVE_COLUMN, USUAL_BYTES = 1024 };

struct _BalReservedPanel {
    BalPanel parent_instance;

    const BalList *shown;
    int rows;

    GtkGrid *grid;
    GtkWidget *add, *hint;
};

G_DEFINE_FINAL_TYPE(BalReservedPanel, bal_reserved_panel, BAL_TYPE_PANEL)

static int find_row(BalReservedPanel *self, GtkWidget *control)
{
    int row = 0;
    gtk_grid_query_child(self->grid, control, NULL, &row, NULL, NULL);
    return row;
}

static void on_edited(BalReservedPanel *self, GtkWidget *control)
{
    if (!bal_panel_is_listening(self))
        return;
    BalEditor *editor = bal_panel_get_editor(self);
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    BalReservation *region = bal_list_edit(&bal_project_edit_settings(draft)->reserved, find_row(self, control));
    if (GTK_IS_SPIN_BUTTON(control))
        region->bytes = gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(control));
    else
        bal_text_set(&region->name, gtk_editable_get_text(GTK_EDITABLE(control)));
    bal_editor_apply_in_gesture(editor, draft, _("Change Reserved Memory"), bal_control_get_gesture(control));
}

static void on_remove(BalReservedPanel *self, GtkWidget *button)
{
    BalEditor *editor = bal_panel_get_editor(self);
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    bal_list_remove(&bal_project_edit_settings(draft)->reserved, find_row(self, button));
    gtk_widget_grab_focus(self->add);
    bal_editor_apply(editor, draft, _("Release Reserved Memory"));
}

static void on_add(BalReservedPanel *self)
{
    BalEditor *editor = bal_panel_get_editor(self);
    g_autoptr(BalProject) draft = bal_editor_new_draft(editor);
    bal_list_append(&bal_project_edit_settings(draft)->reserved,
                    bal_reservation_new(self->rows ? "" : _("Engine"), USUAL_BYTES));
    bal_editor_apply(editor, draft, _("Reserve Memory"));
    bal_panel_update(self);
    gtk_widget_grab_focus(gtk_grid_get_child_at(self->grid, NAME_COLUMN, self->rows - 1));
}

static void add_row(BalReservedPanel *self)
{
    GtkWidget *name = g_object_new(GTK_TYPE_ENTRY, "hexpand", TRUE, "width-chars", 6, "max-width-chars", 6,
                                   "placeholder-text", _("Name"), NULL);
    GtkWidget *bytes = gtk_spin_button_new_with_range(0, BAL_MAX_MEMORY_LIMIT, 256);
    GtkWidget *remove = g_object_new(GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic", "has-frame", FALSE, NULL);
    gtk_editable_set_width_chars(GTK_EDITABLE(bytes), 6);
    bal_widget_set_name(name, _("Name of Region"));
    bal_widget_set_name(bytes, _("Bytes of Region"));
    bal_widget_set_name(remove, _("Release Region"));
    g_signal_connect_swapped(name, "changed", G_CALLBACK(on_edited), self);
    g_signal_connect_swapped(bytes, "value-changed", G_CALLBACK(on_edited), self);
    g_signal_connect_swapped(remove, "clicked", G_CALLBACK(on_remove), self);
    gtk_grid_attach(self->grid, name, NAME_COLUMN, self->rows, 1, 1);
    gtk_grid_attach(self->grid, bytes, BYTES_COLUMN, self->rows, 1, 1);
    gtk_grid_attach(self->grid, remove, REMOVE_COLUMN, self->rows++, 1, 1);
}

static void bal_reserved_panel_update(BalPanel *panel, BalEditor *editor)
{
    BalReservedPanel *self = BAL_RESERVED_PANEL(panel);
    if (!bal_value_set(&self->shown, bal_editor_get_project(editor)->settings->reserved))
        return;
    int count = bal_list_length(self->shown);
    while (self->rows > count)
        gtk_grid_remove_row(self->grid, --self->rows);
    while (self->rows < count)
        add_row(self);
    for (int row = 0; row < count; row++) {
        const BalReservation *region = bal_list_at(BalReservation, self->shown, row);
        bal_entry_show_text(gtk_grid_get_child_at(self->grid, NAME_COLUMN, row), region->name);
        gtk_spin_button_set_value(GTK_SPIN_BUTTON(gtk_grid_get_child_at(self->grid, BYTES_COLUMN, row)), region->bytes);
    }
    gtk_widget_set_visible(self->hint, count == 0);
    gtk_widget_set_sensitive(self->add, count < BAL_MAX_RESERVATIONS);
}

static void bal_reserved_panel_finalize(GObject *object)
{
    bal_value_unref(BAL_RESERVED_PANEL(object)->shown);
    G_OBJECT_CLASS(bal_reserved_panel_parent_class)->finalize(object);
}

static void bal_reserved_panel_class_init(BalReservedPanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = bal_reserved_panel_finalize;
    BAL_PANEL_CLASS(klass)->update = bal_reserved_panel_update;

    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("memory/bal-reserved-panel"));
    gtk_widget_class_bind_template_child(widget_class, BalReservedPanel, grid);
    gtk_widget_class_bind_template_child(widget_class, BalReservedPanel, add);
    gtk_widget_class_bind_template_child(widget_class, BalReservedPanel, hint);
    gtk_widget_class_bind_template_callback(widget_class, on_add);
}

static void bal_reserved_panel_init(BalReservedPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    bal_widget_name_from_tooltips(self);
}
