#include "bal-repeat-view.h"

#include <string.h>

enum { LARGEST_DOUBLED = 4 }; /* in character cells */

struct _BalRepeatView {
    GtkWidget parent_instance;

    const BalPicture *picture;
    BalLook look;
    guint flash_timer;
};

G_DEFINE_FINAL_TYPE(BalRepeatView, bal_repeat_view, GTK_TYPE_WIDGET)

static gboolean flashes(const BalPicture *picture)
{
    g_autoptr(BalImage) one = bal_picture_to_image(picture, BAL_LOOK_NORMAL);
    g_autoptr(BalImage) other = bal_picture_to_image(picture, BAL_LOOK_FLASHED);
    return memcmp(one->pixels, other->pixels, sizeof *one->pixels * one->width * one->height) != 0;
}

static gboolean flash(gpointer data)
{
    BalRepeatView *self = data;
    self->look = self->look == BAL_LOOK_NORMAL ? BAL_LOOK_FLASHED : BAL_LOOK_NORMAL;
    gtk_widget_queue_draw(data);
    return G_SOURCE_CONTINUE;
}

void bal_repeat_view_show(BalRepeatView *self, const BalPicture *picture)
{
    if (!bal_value_set(&self->picture, picture))
        return;
    if (!flashes(picture))
        g_clear_handle_id(&self->flash_timer, g_source_remove);
    else if (!self->flash_timer)
        self->flash_timer = g_timeout_add(bal_video_for(picture->machine)->flash_milliseconds, flash, self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void bal_repeat_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    BalRepeatView *self = BAL_REPEAT_VIEW(widget);
    if (!self->picture)
        return;
    g_autoptr(cairo_t) cr = bal_snapshot_cairo(widget, snapshot);
    g_autoptr(cairo_surface_t) surface = bal_surface_from_picture(self->picture, self->look);
    int zoom = MAX(self->picture->columns, self->picture->rows) <= LARGEST_DOUBLED ? 2 : 1;

    /* Four copies meet in the middle, so a seam shows however large they are. */
    BalPoint middle = {gtk_widget_get_width(widget) / 2, gtk_widget_get_height(widget) / 2};
    cairo_translate(cr, middle.x, middle.y);
    cairo_scale(cr, zoom, zoom);
    cairo_set_source_surface(cr, surface, 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_REPEAT);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
    cairo_paint(cr);
}

static void bal_repeat_view_finalize(GObject *object)
{
    BalRepeatView *self = BAL_REPEAT_VIEW(object);
    g_clear_handle_id(&self->flash_timer, g_source_remove);
    bal_value_unref(self->picture);
    G_OBJECT_CLASS(bal_repeat_view_parent_class)->finalize(object);
}

static void bal_repeat_view_class_init(BalRepeatViewClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = bal_repeat_view_finalize;
    GTK_WIDGET_CLASS(klass)->snapshot = bal_repeat_view_snapshot;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void bal_repeat_view_init(BalRepeatView *self)
{
}
