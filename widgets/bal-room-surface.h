/* The picture of a room, kept until the room looks different. */
#pragma once

#include "bal-cairo.h"

/* Begins as zeros. */
typedef struct {
    const BalProject *project; /* the version that was drawn */
    const BalRoom *room;       /* borrowed from it */
    BalLook look;
    cairo_surface_t *surface;
} BalRoomSurface;

/* Valid until the next call. */
cairo_surface_t *bal_room_surface_get(BalRoomSurface *kept, const BalProject *project, const BalRoom *room,
                                      BalLook look);
void bal_room_surface_clear(BalRoomSurface *kept);

/* A new picture of the play area. */
cairo_surface_t *bal_surface_from_room(const BalProject *project, const BalRoom *room, BalLook look);
