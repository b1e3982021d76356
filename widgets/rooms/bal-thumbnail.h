/* A small view of a room or a picture, as large as the widget allows. It draws nothing until it is seen. */
#pragma once

#include "bal-cairo.h"

#define BAL_TYPE_THUMBNAIL (bal_thumbnail_get_type())
G_DECLARE_FINAL_TYPE(BalThumbnail, bal_thumbnail, BAL, THUMBNAIL, GtkWidget)

void bal_thumbnail_show_room(BalThumbnail *self, const BalProject *project, const BalRoom *room);

/* Of the game, for a room's animated tiles. */
void bal_thumbnail_set_steps(BalThumbnail *self, int steps);

/* NULL shows nothing. */
void bal_thumbnail_show_picture(BalThumbnail *self, const BalPicture *picture);

/* A sprite's picture, as the machine shows it. */
void bal_thumbnail_show_frame(BalThumbnail *self, const BalPicture *picture);
