/* What the two halves of a canvas share: its view, in bal-canvas.c, and its input. */
#pragma once

#include "bal-canvas.h"
#include "bal-patchwork.h"

enum { HORIZONTAL = GTK_ORIENTATION_HORIZONTAL, VERTICAL = GTK_ORIENTATION_VERTICAL, AXES };

typedef enum { DRAG_NONE, DRAG_PANS, DRAG_POINTS } DragKind;

typedef struct {
    GtkAdjustment *adjustments[AXES]; /* their value is the view's edge, in display pixels from the content's corner */
    int content[AXES];
    BalRect surround;
    int reach;
    int zoom_index;
    gboolean fitting;
    BalPatchwork *picture;

    gboolean space_held;
    double wheel; /* touchpad travel that has not yet made a whole zoom step */
    double pointer[AXES];
    double mouse[AXES]; /* differs from the pointer once keys have moved that */
    gboolean has_pointer;
    int key_step[AXES];
    gboolean secondary_picks;
    DragKind drag;
    gboolean drag_is_secondary;
    gboolean drag_is_by_key;
} BalCanvasPrivate;

BalCanvasPrivate *bal_canvas_private(gpointer self);

/* In whole display pixels from the content's corner. */
int bal_canvas_get_edge(BalCanvas *self, int axis);

/* `anchor` is the point of the view that stays still. */
void bal_canvas_zoom_around(BalCanvas *self, int steps, const double anchor[AXES]);

void bal_canvas_add_controllers(BalCanvas *self);
