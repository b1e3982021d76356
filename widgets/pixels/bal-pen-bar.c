#include "bal-pen-bar.h"

#include "bal-cairo.h"

#include <glib/gi18n.h>

enum { SWATCH_SIZE = 18, LEAST_SWATCH_WIDTH = 8, MOST_CHOICES = 17 };
enum { FIRST_SWITCH = BAL_FIELD_PAPER + 1, SWITCH_SPACING = 12 };

typedef struct {
    BalPenBar *bar;
    int field, value;
    GtkToggleButton *button;
} Choice;

struct _BalPenBar {
    BalWrapBox parent_instance;

    const BalMachine *machine;
    BalPen pen;
    gboolean has_paper;
    GtkWidget *rows[BAL_MAX_COLOUR_FIELDS];
    Choice choices[BAL_MAX_COLOUR_FIELDS][MOST_CHOICES]; /* by value, from BAL_PEN_KEEPS */
};

static guint picked_signal;

G_DEFINE_FINAL_TYPE(BalPenBar, bal_pen_bar, BAL_TYPE_WRAP_BOX)

/* The machine itself draws the swatch, so that it is as bright as the pen. A transparent one is struck out. */
static void draw_swatch(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const Choice *choice = data;
    BalPen pen = choice->bar->pen;
    pen.values[BAL_FIELD_PAPER] = choice->value;
    g_autoptr(BalPicture) cell = bal_picture_new(choice->bar->machine, 1, 1);
    bal_picture_paint(cell, bal_picture_get_rect(cell), 0, &pen);
    g_autoptr(BalImage) image = bal_picture_to_image(cell, BAL_LOOK_NORMAL);

    bal_cairo_set_rgb(cr, 0x808080, 0.7);
    cairo_paint(cr);
    bal_cairo_set_rgb(cr, image->pixels[0], 1);
    cairo_rectangle(cr, 1, 1, width - 2, height - 2);
    cairo_fill(cr);

    const BalMachine *machine = choice->bar->machine;
    gboolean is_clear = choice->value == 0 && bal_video_for(machine)->put_sprite &&
                        (machine->has_clear_colour || !choice->bar->has_paper);
    if (!is_clear)
        return;
    bal_cairo_set_rgb(cr, 0xa0a0a0, 1);
    cairo_move_to(cr, 1, height - 1);
    cairo_line_to(cr, width - 1, 1);
    cairo_stroke(cr);
}

/* Sixteen of them must fit in a narrow window. */
static void measure_swatch(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
                           int *minimum_baseline, int *natural_baseline)
{
    *minimum = orientation == GTK_ORIENTATION_HORIZONTAL ? LEAST_SWATCH_WIDTH : SWATCH_SIZE;
    *natural = SWATCH_SIZE;
}

static void allocate_swatch(GtkWidget *widget, int width, int height, int baseline)
{
}

static void on_clicked(const Choice *choice)
{
    g_signal_emit(choice->bar, picked_signal, 0, choice->field, choice->value);
}

static GtkWidget *new_button(Choice *choice, const BalVideo *video)
{
    const char *switch_words[] = {C_("colour", "Keep"), C_("colour", "Off"), C_("colour", "On")};
    gboolean is_swatch = choice->field <= BAL_FIELD_PAPER && choice->value != BAL_PEN_KEEPS;
    const char *word = is_swatch ? video->get_colour_name(choice->value) : switch_words[choice->value + 1];
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "focus-on-click", FALSE, "has-frame", FALSE, NULL);
    GtkWidget *face =
        is_swatch ? g_object_new(GTK_TYPE_DRAWING_AREA, "valign", GTK_ALIGN_CENTER, NULL) : gtk_label_new(word);
    if (is_swatch) {
        gtk_widget_set_layout_manager(face, gtk_custom_layout_new(NULL, measure_swatch, allocate_swatch));
        gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(face), draw_swatch, choice, NULL);
        gtk_widget_add_css_class(button, "pen-swatch");
    }
    gtk_button_set_child(GTK_BUTTON(button), face);

    /* Translators: as in "Ink: red". */
    g_autofree char *name = g_strdup_printf(_("%s: %s"), _(video->fields[choice->field].title),
                                            choice->value == BAL_PEN_KEEPS ? _("keep what each cell has") : word);
    gtk_widget_set_tooltip_text(button, name);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_clicked), choice);
    return button;
}

static GtkWidget *new_row(BalPenBar *self, const BalMachine *machine, int field, GtkSizeGroup *titles)
{
    const BalVideo *video = bal_video_for(machine);
    GtkWidget *row = g_object_new(GTK_TYPE_BOX, "visible", self->has_paper || field != BAL_FIELD_PAPER, NULL);
    GtkWidget *title =
        g_object_new(GTK_TYPE_LABEL, "label", _(video->fields[field].title), "xalign", 0.0, "margin-end", 6, NULL);
    gtk_widget_add_css_class(title, "heading");
    gtk_box_append(GTK_BOX(row), title);
    if (field <= BAL_FIELD_PAPER)
        gtk_size_group_add_widget(titles, title);
    for (int value = BAL_PEN_KEEPS; value < video->fields[field].count; value++) {
        Choice *choice = &self->choices[field][value + 1];
        *choice = (Choice){self, field, value, NULL};
        choice->button = GTK_TOGGLE_BUTTON(new_button(choice, video));
        if (value != BAL_PEN_KEEPS)
            gtk_toggle_button_set_group(choice->button, self->choices[field][0].button);
        gtk_widget_set_visible(GTK_WIDGET(choice->button),
                               value != BAL_PEN_KEEPS || !bal_machine_has_direct_colour(machine));
        gtk_box_append(GTK_BOX(row), GTK_WIDGET(choice->button));
    }
    return row;
}

static void build(BalPenBar *self, const BalMachine *machine)
{
    g_autoptr(GtkSizeGroup) titles = gtk_size_group_new(GTK_SIZE_GROUP_HORIZONTAL);
    for (int field = 0; field < BAL_MAX_COLOUR_FIELDS; field++) {
        g_clear_pointer(&self->rows[field], gtk_widget_unparent);
        if (field >= bal_video_for(machine)->field_count)
            continue;
        GtkWidget *row = new_row(self, machine, field, titles);
        /* The switches that follow ink and paper stay on one line. */
        if (field > FIRST_SWITCH) {
            gtk_widget_set_margin_start(row, SWITCH_SPACING);
            gtk_box_append(GTK_BOX(self->rows[FIRST_SWITCH]), row);
            continue;
        }
        self->rows[field] = row;
        gtk_widget_insert_after(self->rows[field], GTK_WIDGET(self), field ? self->rows[field - 1] : NULL);
    }
}

void bal_pen_bar_show(BalPenBar *self, const BalMachine *machine, const BalPen *pen, gboolean has_paper)
{
    const BalVideo *video = bal_video_for(machine);
    if (!self->machine || bal_video_for(self->machine) != video || self->has_paper != has_paper) {
        self->has_paper = has_paper;
        build(self, machine);
    } else if (self->machine == machine && memcmp(pen, &self->pen, sizeof *pen) == 0) {
        return;
    }
    self->machine = machine;
    self->pen = *pen;

    for (int field = 0; field < video->field_count; field++) {
        gtk_toggle_button_set_active(self->choices[field][bal_pen_get_value(pen, machine, field) + 1].button, TRUE);
        for (int value = 0; value < video->fields[field].count; value++)
            gtk_widget_queue_draw(gtk_button_get_child(GTK_BUTTON(self->choices[field][value + 1].button)));
    }
}

static void bal_pen_bar_class_init(BalPenBarClass *klass)
{
    picked_signal = g_signal_new("picked", BAL_TYPE_PEN_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                                 G_TYPE_INT, G_TYPE_INT);
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "penbar");
}

static void bal_pen_bar_init(BalPenBar *self)
{
}
