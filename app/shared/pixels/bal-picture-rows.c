#include "bal-picture-rows.h"

#include "bal-controls.h"
#include "bal-thumbnail.h"

enum { THUMBNAIL_SIZE = 32 };

static GtkWidget *new_row(void)
{
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8));
    gtk_box_append(
        box, g_object_new(BAL_TYPE_THUMBNAIL, "width-request", THUMBNAIL_SIZE, "height-request", THUMBNAIL_SIZE, NULL));
    gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END,
                                     "max-width-chars", 1, NULL));
    return GTK_WIDGET(box);
}

void bal_picture_rows_set_count(GtkListBox *list, int count)
{
    while (gtk_list_box_get_row_at_index(list, count))
        gtk_list_box_remove(list, GTK_WIDGET(gtk_list_box_get_row_at_index(list, count)));
    while (count > 0 && !gtk_list_box_get_row_at_index(list, count - 1))
        gtk_list_box_append(list, new_row());
}

void bal_picture_rows_show(GtkListBox *list, int number, const BalSprite *sprite, const char *name, gboolean is_chosen)
{
    GtkListBoxRow *row = gtk_list_box_get_row_at_index(list, number);
    GtkWidget *box = gtk_list_box_row_get_child(row);
    const BalFrame *frame = sprite ? bal_list_at(BalFrame, sprite->frames, 0) : NULL;
    bal_thumbnail_show_frame(BAL_THUMBNAIL(gtk_widget_get_first_child(box)), frame ? frame->picture : NULL);
    bal_label_printf(GTK_LABEL(gtk_widget_get_last_child(box)), "%s", name);
    if (is_chosen)
        gtk_list_box_select_row(list, row);
}
