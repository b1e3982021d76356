#include "bal-wrap-box.h"

enum { SPACING = 12 };

typedef struct {
    GtkWidget *next; /* the first of the next line, or NULL */
    int width, height;
    int expanders;
} Line;

G_DEFINE_TYPE(BalWrapBox, bal_wrap_box, GTK_TYPE_WIDGET)

static GtkWidget *skip_hidden(GtkWidget *child)
{
    while (child && !gtk_widget_should_layout(child))
        child = gtk_widget_get_next_sibling(child);
    return child;
}

static GtkWidget *get_next(GtkWidget *child)
{
    return skip_hidden(gtk_widget_get_next_sibling(child));
}

static int choose_width(GtkWidget *child, int room)
{
    int least = 0;
    int natural = 0;
    gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &least, &natural, NULL, NULL);
    return MAX(least, MIN(natural, room));
}

static Line fill_line(GtkWidget *first, int room)
{
    Line line = {first, -SPACING, 0, 0};
    for (; line.next; line.next = get_next(line.next)) {
        int width = choose_width(line.next, room);
        if (line.next != first && line.width + SPACING + width > room)
            break;
        int height = 0;
        gtk_widget_measure(line.next, GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL, NULL);
        line.width += SPACING + width;
        line.height = MAX(line.height, height);
        line.expanders += gtk_widget_compute_expand(line.next, GTK_ORIENTATION_HORIZONTAL);
    }
    return line;
}

static GtkSizeRequestMode bal_wrap_box_get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void bal_wrap_box_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                                 int *natural, int *minimum_baseline, int *natural_baseline)
{
    GtkWidget *first = skip_hidden(gtk_widget_get_first_child(widget));
    *minimum = *natural = 0;
    if (!first)
        return;
    if (orientation == GTK_ORIENTATION_HORIZONTAL) {
        for (GtkWidget *child = first; child; child = get_next(child))
            *minimum = MAX(*minimum, choose_width(child, 0));
        *natural = fill_line(first, G_MAXINT).width;
        return;
    }
    int height = 0;
    for (Line line = {.next = first}; line.next; height += line.height)
        line = fill_line(line.next, for_size < 0 ? G_MAXINT : for_size);
    *minimum = *natural = height;
}

static void bal_wrap_box_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    GtkAllocation box = {0};
    for (GtkWidget *child = skip_hidden(gtk_widget_get_first_child(widget)); child;) {
        Line line = fill_line(child, width);
        box.height = line.height;
        for (box.x = 0; child != line.next; child = get_next(child)) {
            box.width = choose_width(child, width);
            if (gtk_widget_compute_expand(child, GTK_ORIENTATION_HORIZONTAL))
                box.width += MAX(width - line.width, 0) / MAX(line.expanders, 1);
            gtk_widget_size_allocate(child, &box, -1);
            box.x += box.width + SPACING;
        }
        box.y += line.height;
    }
}

static void bal_wrap_box_dispose(GObject *object)
{
    while (gtk_widget_get_first_child(GTK_WIDGET(object)))
        gtk_widget_unparent(gtk_widget_get_first_child(GTK_WIDGET(object)));
    G_OBJECT_CLASS(bal_wrap_box_parent_class)->dispose(object);
}

static void bal_wrap_box_class_init(BalWrapBoxClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = bal_wrap_box_dispose;
    widget_class->get_request_mode = bal_wrap_box_get_request_mode;
    widget_class->measure = bal_wrap_box_measure;
    widget_class->size_allocate = bal_wrap_box_size_allocate;
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void bal_wrap_box_init(BalWrapBox *self)
{
}
