/* A room as the machine draws it, among its dimmed neighbours or inside the panel, and under the editor's marks. */
#pragma once

#include "bal-canvas.h"
#include "bal-region.h"
#include "bal-surroundings.h"

/* A new member belongs in differ_in_cells_only() too, or a change of it would not be redrawn. */
typedef struct {
    const BalProject *project;
    const BalRoom *room;
    BalSurroundings surroundings;
    BalLook look;
    int steps;              /* of the game, for the middle room's animated tiles */
    gboolean shows_sprites; /* of its objects */
    gboolean grid;
    gboolean properties;
    gboolean hides_panel;       /* as neighbours do too */
    const BalProject *ghost;    /* another version, shown faintly where it differs; or NULL */
    const BalRegion *selection; /* or NULL */
    const BalRegion *highlight; /* or NULL */
    BalRect cursor;             /* in character cells; nothing is outlined where it has no width */
    const BalScreen *screen;    /* to show in place of the room's own, or NULL */
    cairo_surface_t *display;   /* the whole of it, to show round the room in place of the panel; or NULL */
    GBytes *heat;               /* the bits that each cell costs, as floats; or NULL */
    cairo_surface_t *shading;   /* laid over the room, pixel for pixel; or NULL */
    GArray *clashes;            /* of BalClash, or NULL */
    GArray *marks;              /* of BalMark, or NULL */
} BalRoomScene;

#define BAL_TYPE_ROOM_CANVAS (bal_room_canvas_get_type())
G_DECLARE_FINAL_TYPE(BalRoomCanvas, bal_room_canvas, BAL, ROOM_CANVAS, BalCanvas)

/* Takes its own references. */
void bal_room_canvas_show(BalRoomCanvas *self, const BalRoomScene *scene);
