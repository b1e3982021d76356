#include "bal-thumbnail.h"

#include "bal-room-surface.h"

#include <math.h>

struct _BalThumbnail {
    GtkWidget parent_instance;

    const BalPicture *picture;
    const BalProject *project; /* the version in which the room last changed its look */
    const BalRoom *room;       /* borrowed from it */
};

G_DEFINE_FINAL_TYPE(BalThumbnail, bal_thumbnail, GTK_TYPE_WIDGET)

void bal_thumbnail_show_room(BalThumbnail *self, const BalProject *project, const BalRoom *room)
{
    if (self->project && bal_rooms_look_alike(self->project, self->room, project, room))
        return;
    bal_value_set(&self->project, project);
    self->room = room;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void bal_thumbnail_show_picture(BalThumbnail *self, const BalPicture *picture)
{
    if (bal_value_set(&self->picture, picture))
        gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void bal_thumbnail_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    BalThumbnail *self = BAL_THUMBNAIL(widget);
    if (!self->project && !self->picture)
        return;

    g_autoptr(cairo_surface_t) surface = self->project
                                             ? bal_surface_from_room(self->project, self->room, BAL_LOOK_NORMAL)
                                             : bal_surface_from_picture(self->picture, BAL_LOOK_NORMAL);
    double width = cairo_image_surface_get_width(surface);
    double height = cairo_image_surface_get_height(surface);
    double zoom = MIN(gtk_widget_get_width(widget) / width, gtk_widget_get_height(widget) / height);
    if (zoom > 1)
        zoom = floor(zoom);

    g_autoptr(cairo_t) cr = bal_snapshot_cairo(widget, snapshot);
    bal_cairo_paint_surface(cr, surface, floor((gtk_widget_get_width(widget) - width * zoom) / 2),
                            floor((gtk_widget_get_height(widget) - height * zoom) / 2), zoom, 1);
}

static void bal_thumbnail_finalize(GObject *object)
{
    bal_value_unref(BAL_THUMBNAIL(object)->picture);
    bal_value_unref(BAL_THUMBNAIL(object)->project);
    G_OBJECT_CLASS(bal_thumbnail_parent_class)->finalize(object);
}

static void bal_thumbnail_class_init(BalThumbnailClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = bal_thumbnail_finalize;
    GTK_WIDGET_CLASS(klass)->snapshot = bal_thumbnail_snapshot;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void bal_thumbnail_init(BalThumbnail *self)
{
}
