#include "bal-colour-button.h"

#include "bal-cairo.h"

enum { COLUMNS = 8, SHOWN_SIZE = 16, CHOICE_SIZE = 22 };

struct _BalColourButton {
    AdwBin parent_instance;

    GtkMenuButton *button;
    GtkWidget *swatch;
    guint32 rgb;
    int count;
    guint32 choices[BAL_PALETTE_SIZE];
    const char *(*get_name)(int index);
};

static guint picked_signal;

G_DEFINE_FINAL_TYPE(BalColourButton, bal_colour_button, ADW_TYPE_BIN)

static void draw_swatch(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer rgb)
{
    bal_cairo_set_rgb(cr, GPOINTER_TO_UINT(rgb), 1);
    cairo_paint(cr);
}

void bal_swatch_show(GtkWidget *swatch, guint32 rgb)
{
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(swatch), draw_swatch, GUINT_TO_POINTER(rgb), NULL);
}

GtkWidget *bal_swatch_new(guint32 rgb, int size)
{
    GtkWidget *swatch = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", size, "content-height", size, "halign",
                                     GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, "overflow", GTK_OVERFLOW_HIDDEN,
                                     "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    gtk_widget_add_css_class(swatch, "swatch");
    bal_swatch_show(swatch, rgb);
    return swatch;
}

static void name_widget(gpointer widget, const char *name)
{
    gtk_widget_set_tooltip_text(widget, name);
    gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void on_choice_clicked(GtkWidget *choice, BalColourButton *self)
{
    int column = 0;
    int row = 0;
    gtk_grid_query_child(GTK_GRID(gtk_widget_get_parent(choice)), choice, &column, &row, NULL, NULL);
    gtk_menu_button_popdown(self->button);
    g_signal_emit(self, picked_signal, 0, row * COLUMNS + column);
}

static void create_popover(GtkMenuButton *button, gpointer data)
{
    BalColourButton *self = data;
    GtkGrid *grid = GTK_GRID(gtk_grid_new());
    for (int i = 0; i < self->count; i++) {
        GtkWidget *choice = g_object_new(GTK_TYPE_BUTTON, "has-frame", FALSE, "child",
                                         bal_swatch_new(self->choices[i], CHOICE_SIZE), NULL);
        gtk_widget_add_css_class(choice, "colour-choice");
        name_widget(choice, self->get_name(i));
        g_signal_connect(choice, "clicked", G_CALLBACK(on_choice_clicked), self);
        gtk_grid_attach(grid, choice, i % COLUMNS, i / COLUMNS, 1, 1);
    }
    gtk_menu_button_set_popover(button, g_object_new(GTK_TYPE_POPOVER, "child", grid, NULL));
}

static void offer(BalColourButton *self, const char *title, int count, const char *(*get_name)(int index))
{
    self->count = count;
    self->get_name = get_name;
    name_widget(self->button, title);
    name_widget(gtk_widget_get_first_child(GTK_WIDGET(self->button)), title);
}

void bal_colour_button_offer(BalColourButton *self, const char *title, int count, guint32 (*get_rgb)(int index),
                             const char *(*get_name)(int index))
{
    offer(self, title, count, get_name);
    for (int i = 0; i < count; i++)
        self->choices[i] = get_rgb(i);
}

void bal_colour_button_offer_machine(BalColourButton *self, const char *title, const BalMachine *machine)
{
    offer(self, title, machine->colour_count, bal_video_for(machine)->get_colour_name);
    for (int i = 0; i < machine->colour_count; i++)
        self->choices[i] = bal_machine_get_rgb(machine, i);
}

void bal_colour_button_show(BalColourButton *self, guint32 rgb)
{
    if (self->rgb == rgb)
        return;
    self->rgb = rgb;
    bal_swatch_show(self->swatch, rgb);
}

static void bal_colour_button_class_init(BalColourButtonClass *klass)
{
    picked_signal = g_signal_new("picked", BAL_TYPE_COLOUR_BUTTON, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                                 1, G_TYPE_INT);
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "colourbutton");
}

static void bal_colour_button_init(BalColourButton *self)
{
    self->swatch = bal_swatch_new(self->rgb, SHOWN_SIZE);
    self->button = g_object_new(GTK_TYPE_MENU_BUTTON, "child", self->swatch, "has-frame", FALSE, NULL);
    gtk_menu_button_set_create_popup_func(self->button, create_popover, self, NULL);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->button));
}
