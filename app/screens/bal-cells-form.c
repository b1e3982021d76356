#include "bal-cells-form.h"

#include "bal-controls.h"

#include <glib/gi18n.h>

enum { COLUMN, ROW, WIDTH, HEIGHT, NUMBERS };

struct _BalCellsForm {
    BalPanel parent_instance;

    BalGripped what;
    BalGrip grip;
    const BalProject *made; /* by the grip's last change; any other change ends the grip */
    GtkSpinButton *held;

    GtkSpinButton *spins[NUMBERS];
};

G_DEFINE_FINAL_TYPE(BalCellsForm, bal_cells_form, BAL_TYPE_PANEL)

static void bal_cells_form_update(BalPanel *panel, BalEditor *editor)
{
    BalCellsForm *self = BAL_CELLS_FORM(panel);
    if (!bal_get_chosen_screen(editor))
        return;
    const BalMachine *machine = bal_editor_get_project(editor)->machine;
    g_auto(BalGrip) now = bal_grip_take(editor, self->what);
    if (now.what == BAL_GRIP_NOTHING)
        return;
    if (self->grip.art && (self->grip.art->value.id != now.art->value.id || self->grip.place != now.place))
        self->held = NULL;
    bal_spin_show(self->spins[COLUMN], now.cells.x, 0, machine->columns - now.cells.width);
    bal_spin_show(self->spins[ROW], now.cells.y, 0, machine->rows - now.cells.height);
    bal_spin_show(self->spins[WIDTH], now.cells.width, 1, machine->columns - now.cells.x);
    bal_spin_show(self->spins[HEIGHT], now.cells.height, 1, machine->rows - now.cells.y);
}

static void on_changed(BalCellsForm *self, GtkSpinButton *spin)
{
    BalEditor *editor = bal_panel_get_editor(self);
    if (!bal_panel_is_listening(self) || !bal_get_chosen_screen(editor))
        return;
    if (self->held != spin || self->made != bal_editor_get_project(editor)) {
        bal_grip_clear(&self->grip);
        self->grip = bal_grip_take(editor, self->what);
        self->held = spin;
    }
    int numbers[NUMBERS];
    for (int i = 0; i < NUMBERS; i++)
        numbers[i] = gtk_spin_button_get_value_as_int(self->spins[i]);
    if (spin == self->spins[COLUMN] || spin == self->spins[ROW])
        bal_grip_move(&self->grip, editor, (BalPoint){numbers[COLUMN], numbers[ROW]});
    else
        bal_grip_resize(&self->grip, editor, (BalRect){numbers[COLUMN], numbers[ROW], numbers[WIDTH], numbers[HEIGHT]});
    bal_value_set(&self->made, bal_editor_get_project(editor));
}

static void bal_cells_form_finalize(GObject *object)
{
    bal_grip_clear(&BAL_CELLS_FORM(object)->grip);
    bal_value_unref(BAL_CELLS_FORM(object)->made);
    G_OBJECT_CLASS(bal_cells_form_parent_class)->finalize(object);
}

static void bal_cells_form_class_init(BalCellsFormClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = bal_cells_form_finalize;
    BAL_PANEL_CLASS(klass)->update = bal_cells_form_update;
}

static void bal_cells_form_init(BalCellsForm *self)
{
}

GtkWidget *bal_cells_form_new(BalGripped what)
{
    static const char *const names[][NUMBERS] = {
        [BAL_GRIP_SCREEN] = {N_("Screen’s column"), N_("Screen’s row"), N_("Screen’s width"), N_("Screen’s height")},
        [BAL_GRIP_PLACE] = {N_("Place’s column"), N_("Place’s row"), N_("Place’s width"), N_("Place’s height")},
    };
    BalCellsForm *self = g_object_new(BAL_TYPE_CELLS_FORM, NULL);
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 4, "column-spacing", 4, NULL);
    self->what = what;
    gtk_grid_attach(grid, bal_caption_new(_("Corner")), 0, 0, 1, 1);
    gtk_grid_attach(grid, bal_caption_new(_("Size")), 0, 1, 1, 1);
    gtk_widget_set_hexpand(gtk_grid_get_child_at(grid, 0, 0), TRUE);
    for (int i = 0; i < NUMBERS; i++) {
        self->spins[i] = GTK_SPIN_BUTTON(gtk_spin_button_new_with_range(0, 1, 1));
        gtk_editable_set_width_chars(GTK_EDITABLE(self->spins[i]), 2);
        bal_widget_set_name(self->spins[i], _(names[what][i]));
        g_signal_connect_swapped(self->spins[i], "value-changed", G_CALLBACK(on_changed), self);
        gtk_grid_attach(grid, GTK_WIDGET(self->spins[i]), 1 + i % 2, i / 2, 1, 1);
    }
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(grid));
    return GTK_WIDGET(self);
}
