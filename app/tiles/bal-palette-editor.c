#include "bal-palette-editor.h"

#include "bal-cairo.h"
#include "bal-colour-button.h"
#include "bal-controls.h"
#include "bal-convert.h"

#include <glib/gi18n.h>

#define WINDOW_KEY "bal-palette-window"

enum { CHANNELS = 3, SWATCHES_ACROSS = 8, SWATCH_SIZE = 32 };

/* The chart has a square of red across and green down for each level of blue. */
enum { DOT = 11, SQUARES_ACROSS = 4, CHART_WIDTH = SQUARES_ACROSS * BAL_PALETTE_LEVELS };
enum { CHART_HEIGHT = BAL_PALETTE_LEVELS / SQUARES_ACROSS * BAL_PALETTE_LEVELS };

struct _BalPaletteEditor {
    BalPanel parent_instance;

    const BalMachine *machine; /* the one on show */
    int chosen;
    guint gesture; /* of a drag over the chart */
    GtkToggleButton *buttons[BAL_PALETTE_SIZE];

    GtkGrid *swatches;
    GtkLabel *title;
    GtkDrawingArea *chart;
    GtkRange *red, *green, *blue;
    GtkWidget *reset_button;
};

G_DEFINE_FINAL_TYPE(BalPaletteEditor, bal_palette_editor, BAL_TYPE_PANEL)

static guint16 mix(int red, int green, int blue)
{
    return red << 8 | green << 4 | blue;
}

static guint16 get_entry_at(BalPoint dot)
{
    BalPoint square = bal_point_to_cell(dot, BAL_PALETTE_LEVELS);
    return mix(dot.x % BAL_PALETTE_LEVELS, dot.y % BAL_PALETTE_LEVELS, square.y * SQUARES_ACROSS + square.x);
}

static void draw_chart(GtkDrawingArea *chart, cairo_t *cr, int width, int height, gpointer data)
{
    BalPaletteEditor *self = data;
    BalRect present = {0};
    for (int i = 0; i < CHART_WIDTH * CHART_HEIGHT; i++) {
        BalPoint dot = {i % CHART_WIDTH, i / CHART_WIDTH};
        bal_cairo_set_rgb(cr, bal_palette_entry_get_rgb(get_entry_at(dot)), 1);
        cairo_rectangle(cr, dot.x * DOT, dot.y * DOT, DOT, DOT);
        cairo_fill(cr);
        if (get_entry_at(dot) == self->machine->palette[self->chosen])
            present = (BalRect){dot.x * DOT, dot.y * DOT, DOT, DOT};
    }
    bal_cairo_frame(cr, present, 0xffffff);
}

static void bal_palette_editor_update(BalPanel *panel, BalEditor *editor)
{
    BalPaletteEditor *self = BAL_PALETTE_EDITOR(panel);
    const BalMachine *machine = bal_editor_get_project(editor)->machine;
    for (int colour = 0; machine != self->machine && colour < BAL_PALETTE_SIZE; colour++)
        bal_swatch_show(gtk_button_get_child(GTK_BUTTON(self->buttons[colour])), bal_machine_get_rgb(machine, colour));
    self->machine = machine;

    guint16 entry = machine->palette[self->chosen];
    GtkRange *channels[CHANNELS] = {self->blue, self->green, self->red};
    for (int channel = 0; channel < CHANNELS; channel++)
        gtk_range_set_value(channels[channel], entry >> 4 * channel & 0xf);
    bal_label_printf(self->title, self->chosen ? _("Colour %d") : _("Colour %d, which is clear in sprites"),
                     self->chosen);
    gtk_widget_set_sensitive(self->reset_button, machine != bal_machine_find(machine->name, NULL));
    gtk_widget_queue_draw(GTK_WIDGET(self->chart));
}

static void apply(BalPaletteEditor *self, const BalMachine *machine, const char *label, guint gesture)
{
    BalEditor *editor = bal_panel_get_editor(self);
    if (machine == self->machine)
        return;
    g_autoptr(BalProject) draft = bal_project_convert(bal_editor_get_project(editor), machine);
    bal_editor_apply_in_gesture(editor, draft, label, gesture);
}

static void set_entry(BalPaletteEditor *self, guint16 entry, guint gesture)
{
    guint16 palette[BAL_PALETTE_SIZE];
    memcpy(palette, self->machine->palette, sizeof palette);
    palette[self->chosen] = entry;
    apply(self, bal_machine_with_palette(self->machine, palette), _("Change Palette"), gesture);
}

static void on_level_changed(BalPaletteEditor *self, GtkRange *range)
{
    if (bal_panel_is_listening(self))
        set_entry(self,
                  mix((int)gtk_range_get_value(self->red), (int)gtk_range_get_value(self->green),
                      (int)gtk_range_get_value(self->blue)),
                  bal_control_get_gesture(range));
}

static void on_chart_dragged(BalPaletteEditor *self, double offset_x, double offset_y, GtkGestureDrag *drag)
{
    double x = 0;
    double y = 0;
    gtk_gesture_drag_get_start_point(drag, &x, &y);
    BalPoint dot = bal_point_to_cell((BalPoint){(int)(x + offset_x), (int)(y + offset_y)}, DOT);
    if (bal_rect_contains((BalRect){0, 0, CHART_WIDTH, CHART_HEIGHT}, dot))
        set_entry(self, get_entry_at(dot), self->gesture);
}

static void on_chart_pressed(BalPaletteEditor *self, double x, double y, GtkGestureDrag *drag)
{
    self->gesture = bal_gesture_new();
    on_chart_dragged(self, 0, 0, drag);
}

static void on_reset(BalPaletteEditor *self)
{
    apply(self, bal_machine_find(self->machine->name, NULL), _("Reset Palette"), 0);
}

static void on_swatch_toggled(BalPaletteEditor *self)
{
    for (int colour = 0; colour < BAL_PALETTE_SIZE; colour++)
        if (gtk_toggle_button_get_active(self->buttons[colour]))
            self->chosen = colour;
    bal_panel_update(self);
}

static void on_step(GtkWidget *self, const char *action, GVariant *parameter)
{
    if (g_str_equal(action, "palette.undo"))
        bal_editor_undo(bal_panel_get_editor(self));
    else
        bal_editor_redo(bal_panel_get_editor(self));
}

static void hide_without_palette(GtkWidget *window, BalEditor *editor)
{
    if (!bal_editor_get_project(editor)->machine->has_palette)
        gtk_widget_set_visible(window, FALSE);
}

void bal_palette_editor_present(GtkWindow *parent, BalEditor *editor)
{
    GtkWidget *window = g_object_get_data(G_OBJECT(parent), WINDOW_KEY);
    if (!window) {
        GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
        gtk_box_append(GTK_BOX(box), adw_header_bar_new());
        gtk_box_append(GTK_BOX(box), g_object_new(BAL_TYPE_PALETTE_EDITOR, NULL));
        window = g_object_new(ADW_TYPE_WINDOW, "title", _("Palette"), "resizable", FALSE, "hide-on-close", TRUE,
                              "transient-for", parent, "destroy-with-parent", TRUE, "content", box, NULL);
        bal_panel_provide_editor(window, editor);
        bal_widget_add_shortcut(window, "Escape", "window.close");
        g_signal_connect_object(editor, "changed", G_CALLBACK(hide_without_palette), window, G_CONNECT_SWAPPED);
        g_object_set_data(G_OBJECT(parent), WINDOW_KEY, window);
    }
    gtk_window_present(GTK_WINDOW(window));
}

static void bal_palette_editor_class_init(BalPaletteEditorClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    BAL_PANEL_CLASS(klass)->update = bal_palette_editor_update;

    gtk_widget_class_install_action(widget_class, "palette.undo", NULL, on_step);
    gtk_widget_class_install_action(widget_class, "palette.redo", NULL, on_step);
    gtk_widget_class_set_template_from_resource(widget_class, BAL_UI("tiles/bal-palette-editor"));
    gtk_widget_class_bind_template_child(widget_class, BalPaletteEditor, swatches);
    gtk_widget_class_bind_template_child(widget_class, BalPaletteEditor, title);
    gtk_widget_class_bind_template_child(widget_class, BalPaletteEditor, chart);
    gtk_widget_class_bind_template_child(widget_class, BalPaletteEditor, red);
    gtk_widget_class_bind_template_child(widget_class, BalPaletteEditor, green);
    gtk_widget_class_bind_template_child(widget_class, BalPaletteEditor, blue);
    gtk_widget_class_bind_template_child(widget_class, BalPaletteEditor, reset_button);
    gtk_widget_class_bind_template_callback(widget_class, on_level_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_chart_pressed);
    gtk_widget_class_bind_template_callback(widget_class, on_chart_dragged);
    gtk_widget_class_bind_template_callback(widget_class, on_reset);
}

static void bal_palette_editor_init(BalPaletteEditor *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_object_set(self->chart, "content-width", CHART_WIDTH * DOT, "content-height", CHART_HEIGHT * DOT, NULL);
    gtk_drawing_area_set_draw_func(self->chart, draw_chart, self, NULL);
    bal_widget_add_shortcut(self, "<Primary>z", "palette.undo");
    bal_widget_add_shortcut(self, "<Primary><Shift>z|<Primary>y", "palette.redo");

    for (int colour = 0; colour < BAL_PALETTE_SIZE; colour++) {
        g_autofree char *name = g_strdup_printf(_("Colour %d"), colour);
        GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "has-frame", FALSE, "active", colour == 0, "group",
                                         self->buttons[0], "child", bal_swatch_new(0, SWATCH_SIZE), NULL);
        gtk_widget_add_css_class(button, "colour-choice");
        bal_widget_set_name(button, name);
        g_signal_connect_swapped(button, "toggled", G_CALLBACK(on_swatch_toggled), self);
        gtk_grid_attach(self->swatches, button, colour % SWATCHES_ACROSS, colour / SWATCHES_ACROSS, 1, 1);
        self->buttons[colour] = GTK_TOGGLE_BUTTON(button);
    }
}
