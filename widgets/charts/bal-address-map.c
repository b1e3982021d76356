#include "bal-address-map.h"

#include "bal-cairo.h"

#include <glib/gi18n.h>
#include <math.h>

#define FAULT_RGB 0xe01b24

enum { COLUMN_WIDTH = 84, BAND_WIDTH = 70, KEY_WIDTH = 6, LINE_HEIGHT = 17 };

typedef struct {
    int from, to, end;
    int count;
    BalStretch stretches[]; /* whose titles are not kept */
} Map;

static double place(const Map *map, int address, int height)
{
    return round((double)height * (address - map->from) / (map->to - map->from));
}

static void set_colour(cairo_t *cr, GtkWidget *widget, const BalStretch *stretch, double alpha)
{
    GdkRGBA ink = bal_widget_get_ink(widget);
    if (stretch->is_free)
        cairo_set_source_rgba(cr, ink.red, ink.green, ink.blue, 0.1 * alpha);
    else
        bal_cairo_set_rgb(cr, stretch->rgb, alpha);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const Map *map = data;
    double middle = COLUMN_WIDTH + BAND_WIDTH / 2.0;
    for (int i = 0, reached = 0; i < map->count; i++) {
        const BalStretch *stretch = &map->stretches[i];
        double top = place(map, stretch->address, height);
        double bottom = MAX(place(map, stretch->address + stretch->size, height), top + 1);
        double line_top = round((double)height * i / map->count) + 1;
        double line_bottom = round((double)height * (i + 1) / map->count) - 1;

        /* One that lies over another leaves half of that in view. */
        double left = stretch->address < reached ? COLUMN_WIDTH / 2.0 : 0;
        reached = MAX(reached, stretch->address + stretch->size);
        set_colour(cr, GTK_WIDGET(area), stretch, 1);
        cairo_rectangle(cr, left, top, COLUMN_WIDTH - left, bottom - top);
        cairo_rectangle(cr, width - KEY_WIDTH, line_top, KEY_WIDTH, line_bottom - line_top);
        cairo_fill(cr);

        set_colour(cr, GTK_WIDGET(area), stretch, 0.35);
        cairo_move_to(cr, COLUMN_WIDTH, top);
        cairo_curve_to(cr, middle, top, middle, line_top, width - KEY_WIDTH, line_top);
        cairo_line_to(cr, width - KEY_WIDTH, line_bottom);
        cairo_curve_to(cr, middle, line_bottom, middle, bottom, COLUMN_WIDTH, bottom);
        cairo_fill(cr);
    }
    if (map->to > map->end) {
        bal_cairo_set_rgb(cr, FAULT_RGB, 1);
        cairo_rectangle(cr, 0, place(map, map->end, height) - 1, COLUMN_WIDTH, 3);
        cairo_fill(cr);
    }
}

static void add_label(GtkWidget *line, const char *text, gboolean expands, const char *css_class)
{
    gtk_box_append(GTK_BOX(line), g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "hexpand", expands,
                                               "ellipsize", expands ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE,
                                               "css-classes", (const char *[]){css_class, NULL}, NULL));
}

static GtkWidget *new_line(const BalStretch *stretch, int end)
{
    g_autofree char *address = g_strdup_printf("$%04X", stretch->address);
    g_autofree char *decimal =
        g_strdup_printf(_("From %d to %d"), stretch->address, stretch->address + stretch->size - 1);
    g_autofree char *size = g_strdup_printf("%'d", stretch->size);
    GtkWidget *line =
        g_object_new(GTK_TYPE_BOX, "spacing", 12, "height-request", LINE_HEIGHT, "tooltip-text", decimal, NULL);
    add_label(line, address, FALSE, "monospace");
    add_label(line, stretch->title, TRUE, NULL);
    if (stretch->address + stretch->size > end)
        add_label(line, _("past the end"), FALSE, "error");
    else if (stretch->overlaps)
        add_label(line, _("overlaps"), FALSE, "error");
    add_label(line, size, FALSE, "numeric");
    if (stretch->is_free)
        gtk_widget_add_css_class(line, "dim-label");
    return line;
}

GtkWidget *bal_address_map_new(const BalStretch *stretches, int count, int end)
{
    g_return_val_if_fail(count > 0, NULL);
    Map *map = g_malloc(sizeof *map + count * sizeof *stretches);
    *map = (Map){stretches[0].address, end, end, count};
    GtkWidget *lines =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "homogeneous", TRUE, "hexpand", TRUE, NULL);
    for (int i = 0; i < count; i++) {
        map->stretches[i] = stretches[i];
        map->to = MAX(map->to, stretches[i].address + stretches[i].size);
        gtk_box_append(GTK_BOX(lines), new_line(&stretches[i], end));
    }
    GtkWidget *column =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", COLUMN_WIDTH + BAND_WIDTH + KEY_WIDTH, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(column), draw, map, g_free);

    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "spacing", 10, NULL);
    gtk_widget_add_css_class(box, "address-map");
    gtk_box_append(GTK_BOX(box), column);
    gtk_box_append(GTK_BOX(box), lines);
    return box;
}
