/* Boxes of pixels in the play area, and the tiles that they touch. */
#pragma once

#include "bal-project.h"

BalRect bal_project_get_room_box(const BalProject *project);

/* The size of the project's hero sprite, or without one 16 pixels a side or as much of that as the room has. */
BalPoint bal_project_get_hero_size(const BalProject *project);
BalRect bal_project_get_start_box(const BalProject *project);

/* All that an object covers on its patrol, or else where it stands. */
BalRect bal_project_get_patrol_box(const BalProject *project, const BalObject *object);

/* The cells that a box touches, whether or not the room has them. */
BalRect bal_box_to_cells(const BalProject *project, BalRect box);
BalRect bal_project_get_object_cells(const BalProject *project, const BalObject *object);

/* The ruled property bits of every tile that it touches. `room` is a number. */
guint8 bal_properties_in_box(const BalProject *project, int room, BalRect box);

gboolean bal_box_is_in_room(const BalProject *project, BalRect box);

/* In the room, and touching nothing solid. */
gboolean bal_box_is_free(const BalProject *project, int room, BalRect box);

static inline gboolean bal_properties_have(guint8 properties, int bit)
{
    return properties >> bit & 1;
}
