#include "bal-new-dialog.h"

#include "bal-cairo.h"
#include "bal-controls.h"
#include "bal-machine-choice.h"
#include "bal-starter.h"

#include <glib/gi18n.h>

enum { USUAL_TILE_SIZE = 16, TILE_RGB = 0x3584e4 };

struct _BalNewDialog {
    AdwWindow parent_instance;

    AdwComboRow *machine, *tile_size;
    GtkSpinButton *width, *height, *column, *row;
    GtkDrawingArea *diagram;
};

static guint created_signal;

G_DEFINE_FINAL_TYPE(BalNewDialog, bal_new_dialog, ADW_TYPE_WINDOW)

static const BalMachine *get_machine(BalNewDialog *self)
{
    guint chosen = adw_combo_row_get_selected(self->machine);
    return bal_machines[chosen == GTK_INVALID_LIST_POSITION ? 0 : chosen];
}

static BalPlayArea get_area(BalNewDialog *self)
{
    return (BalPlayArea){
        .tile_size = bal_tile_size_choice_get(self->tile_size),
        .width = gtk_spin_button_get_value_as_int(self->width),
        .height = gtk_spin_button_get_value_as_int(self->height),
        .column = gtk_spin_button_get_value_as_int(self->column),
        .row = gtk_spin_button_get_value_as_int(self->row),
    };
}

static void keep_on_screen(BalNewDialog *self)
{
    BalPlayArea area = get_area(self);
    BalRect rect = bal_play_area_get_rect(&area);
    gtk_spin_button_set_range(self->column, 0, MAX(get_machine(self)->columns - rect.width, 0));
    gtk_spin_button_set_range(self->row, 0, MAX(get_machine(self)->rows - rect.height, 0));
    gtk_widget_queue_draw(GTK_WIDGET(self->diagram));
}

static char *describe_screen(const BalMachine *machine)
{
    BalPoint cell = bal_machine_get_colour_cell(machine);
    int width = machine->columns * BAL_CHAR_SIZE;
    if (bal_machine_has_direct_colour(machine))
        return g_strdup_printf(_("%d × %d, any of %d colours in each pixel"), width, machine->lines,
                               machine->colour_count);
    return g_strdup_printf(_("%d × %d, two colours in each %d × %d"), width, machine->lines, cell.x, cell.y);
}

static void fill_screen(BalNewDialog *self)
{
    BalPlayArea full = bal_play_area_full_screen(get_machine(self), get_area(self).tile_size);
    gtk_spin_button_set_range(self->width, 1, full.width);
    gtk_spin_button_set_range(self->height, 1, full.height);
    gtk_spin_button_set_value(self->width, full.width);
    gtk_spin_button_set_value(self->height, full.height);
    keep_on_screen(self);

    g_autofree char *screen = describe_screen(get_machine(self));
    adw_action_row_set_subtitle(ADW_ACTION_ROW(self->machine), screen);
}

static void draw_diagram(GtkDrawingArea *diagram, cairo_t *cr, int width, int height, gpointer self)
{
    const BalMachine *machine = get_machine(self);
    BalPlayArea area = get_area(self);
    int scale = MIN(width / machine->columns, height / machine->rows);
    int side = area.tile_size / BAL_CHAR_SIZE * scale;
    int left = (width - machine->columns * scale) / 2;
    cairo_rectangle(cr, left, 0, machine->columns * scale, (double)machine->lines * scale / BAL_CHAR_SIZE);
    cairo_clip(cr);
    bal_cairo_set_rgb(cr, 0x000000, 1);
    cairo_paint(cr);

    bal_cairo_set_rgb(cr, TILE_RGB, 1);
    for (int y = 0; y < area.height; y++)
        for (int x = 0; x < area.width; x++)
            cairo_rectangle(cr, left + area.column * scale + x * side, area.row * scale + y * side, side - 1, side - 1);
    cairo_fill(cr);
}

static void create(BalNewDialog *self)
{
    /* Enter may come before a typed number has been read. */
    GtkSpinButton *numbers[] = {self->width, self->height, self->column, self->row};
    for (gsize i = 0; i < G_N_ELEMENTS(numbers); i++)
        gtk_spin_button_update(numbers[i]);

    BalPlayArea area = get_area(self);
    g_autoptr(BalProject) project = bal_starter_project_new(get_machine(self), &area);
    bal_project_edit_settings(project)->packs_all = TRUE;
    g_autoptr(GtkWindow) kept = g_object_ref(GTK_WINDOW(self));
    gtk_window_set_transient_for(kept, NULL);
    g_signal_emit(self, created_signal, 0, project);
    gtk_window_destroy(kept);
}

static void bal_new_dialog_class_init(BalNewDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    created_signal = g_signal_new("created", BAL_TYPE_NEW_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                                  1, G_TYPE_POINTER);

    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("dialogs/bal-new-dialog"));
    gtk_widget_class_bind_template_child(widget_class, BalNewDialog, machine);
    gtk_widget_class_bind_template_child(widget_class, BalNewDialog, tile_size);
    gtk_widget_class_bind_template_child(widget_class, BalNewDialog, width);
    gtk_widget_class_bind_template_child(widget_class, BalNewDialog, height);
    gtk_widget_class_bind_template_child(widget_class, BalNewDialog, column);
    gtk_widget_class_bind_template_child(widget_class, BalNewDialog, row);
    gtk_widget_class_bind_template_child(widget_class, BalNewDialog, diagram);
    gtk_widget_class_bind_template_callback(widget_class, keep_on_screen);
    gtk_widget_class_bind_template_callback(widget_class, fill_screen);
    gtk_widget_class_bind_template_callback(widget_class, create);
}

static void bal_new_dialog_init(BalNewDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    bal_widget_name_from_tooltips(self);
    gtk_drawing_area_set_draw_func(self->diagram, draw_diagram, self, NULL);
    bal_tile_size_choice_show(self->tile_size, USUAL_TILE_SIZE);
    bal_machine_choice_show(self->machine, bal_machines, bal_machines[0]);
}
