/* The picture of a room, kept until the room looks different. */
#pragma once

#include "bal-cairo.h"

/* A room that is on show, in some version of its project. Begins as zeros. */
typedef struct {
    const BalProject *project;
    const BalRoom *room; /* borrowed from it */
} BalShownRoom;

/* Returns whether the room looks different from the one that was shown. */
gboolean bal_shown_room_set(BalShownRoom *shown, const BalProject *project, const BalRoom *room);
void bal_shown_room_clear(BalShownRoom *shown);

/* Zeros give the room as it is entered, with no sprites. */
typedef struct {
    BalLook look;
    int steps;              /* of the game, for animated tiles */
    gboolean shows_sprites; /* of its objects, through which the tiles can still be seen */
} BalRoomPose;

/* Begins as zeros. */
typedef struct {
    BalShownRoom shown;
    BalRoomPose pose;
    cairo_surface_t *surface;
} BalRoomSurface;

/* Valid until the next call. */
cairo_surface_t *bal_room_surface_get(BalRoomSurface *kept, const BalProject *project, const BalRoom *room,
                                      BalRoomPose pose);
void bal_room_surface_clear(BalRoomSurface *kept);

/* A new picture of the play area. */
cairo_surface_t *bal_surface_from_room(const BalProject *project, const BalRoom *room, BalRoomPose pose);
