#include "bal-thumbnail.h"

#include "bal-room-surface.h"
#include "bal-sprite-draw.h"

struct _BalThumbnail {
    GtkWidget parent_instance;

    const BalPicture *picture;
    gboolean is_frame;
    BalShownRoom shown;
    int steps;
};

G_DEFINE_FINAL_TYPE(BalThumbnail, bal_thumbnail, GTK_TYPE_WIDGET)

void bal_thumbnail_show_room(BalThumbnail *self, const BalProject *project, const BalRoom *room)
{
    if (bal_shown_room_set(&self->shown, project, room))
        gtk_widget_queue_draw(GTK_WIDGET(self));
}

void bal_thumbnail_set_steps(BalThumbnail *self, int steps)
{
    if (self->steps != steps)
        gtk_widget_queue_draw(GTK_WIDGET(self));
    self->steps = steps;
}

void bal_thumbnail_show_picture(BalThumbnail *self, const BalPicture *picture)
{
    self->is_frame = FALSE;
    if (bal_value_set(&self->picture, picture))
        gtk_widget_queue_draw(GTK_WIDGET(self));
}

void bal_thumbnail_show_frame(BalThumbnail *self, const BalPicture *picture)
{
    bal_thumbnail_show_picture(self, picture);
    self->is_frame = TRUE;
}

static cairo_surface_t *new_surface(const BalThumbnail *self)
{
    if (self->shown.project)
        return bal_surface_from_room(self->shown.project, self->shown.room, (BalRoomPose){.steps = self->steps});
    if (!self->is_frame)
        return bal_surface_from_picture(self->picture, BAL_LOOK_NORMAL);
    g_autoptr(BalScreen) screen = bal_render_frame(self->picture);
    BalRect cells = {0, 0, self->picture->columns, self->picture->rows};
    return bal_surface_from_screen(screen, bal_rect_intersect(cells, bal_screen_get_rect(screen)), BAL_LOOK_NORMAL);
}

static void bal_thumbnail_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    BalThumbnail *self = BAL_THUMBNAIL(widget);
    if (!self->shown.project && !self->picture)
        return;

    g_autoptr(cairo_surface_t) surface = new_surface(self);
    bal_snapshot_fitted(snapshot, surface,
                        (BalRect){0, 0, gtk_widget_get_width(widget), gtk_widget_get_height(widget)});
}

static void bal_thumbnail_finalize(GObject *object)
{
    bal_value_unref(BAL_THUMBNAIL(object)->picture);
    bal_shown_room_clear(&BAL_THUMBNAIL(object)->shown);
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
