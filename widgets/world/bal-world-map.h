/* Every room in its place on the world grid, with its exits. */
#pragma once

#include "bal-canvas.h"

#define BAL_NO_HANDLE (-1)

/* What lies under the pointer. */
typedef struct {
    BalPoint at;     /* in content pixels */
    BalPoint place;  /* on the world grid */
    gboolean inside; /* the place itself, and not the gap around it */
    int handle;      /* the BalDirection of one of the current room's arrows, or BAL_NO_HANDLE */
} BalWorldSpot;

typedef enum {
    BAL_WORLD_IDLE,
    BAL_WORLD_HOVERS,
    BAL_WORLD_DRAGS_ROOM,
    BAL_WORLD_DRAGS_EXIT,
    BAL_WORLD_DRAGS_BAND,
} BalWorldGesture;

typedef struct {
    const BalProject *project;
    int current;   /* a room's number */
    GArray *bytes; /* an int for each room, to tint it by; or NULL */
    BalWorldGesture gesture;
    BalWorldSpot spot; /* during a drag its handle is the one that was grasped */
    gboolean shows_objects;
    gboolean is_for_choosing; /* it offers no handles */
    GArray *selected;         /* the BalId of each room that goes with the current one, itself included; or NULL */
    BalPoint band_start;      /* in content pixels */
} BalWorldScene;

#define BAL_TYPE_WORLD_MAP (bal_world_map_get_type())
G_DECLARE_FINAL_TYPE(BalWorldMap, bal_world_map, BAL, WORLD_MAP, BalCanvas)

/* Takes its own references. Where the world grows or shrinks under the pointer, the view keeps still. */
void bal_world_map_show(BalWorldMap *self, const BalWorldScene *scene);

BalWorldSpot bal_world_map_locate(BalWorldMap *self, BalPoint at);

/* The places that a rectangle between two points, in content pixels, touches. */
BalRect bal_world_map_find_places(BalWorldMap *self, BalPoint from, BalPoint to);

/* Whether the last frame showed every thumbnail up to date. */
gboolean bal_world_map_is_complete(BalWorldMap *self);
