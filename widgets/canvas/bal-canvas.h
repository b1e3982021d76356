/* A view of pixels that zooms and pans. A subclass draws the content; what the pointer does there is told by the
 * "pointer" signal, with a BalPointer. "zoomed" tells of a new zoom. */
#pragma once

#include "bal-cairo.h"

typedef enum {
    BAL_POINTER_HOVER,
    BAL_POINTER_LEAVE,
    BAL_POINTER_PRESS,
    BAL_POINTER_DRAG,
    BAL_POINTER_RELEASE,
} BalPointerPhase;

typedef struct {
    BalPointerPhase phase;
    BalPoint at; /* in content pixels, and possibly outside the content */
    BalPoint in_view;
    gboolean secondary, shift, control, alt;
} BalPointer;

#define BAL_TYPE_CANVAS (bal_canvas_get_type())
G_DECLARE_DERIVABLE_TYPE(BalCanvas, bal_canvas, BAL, CANVAS, GtkWidget)

struct _BalCanvasClass {
    GtkWidgetClass parent_class;

    /* The zooms on offer, rising, and ending in 0. */
    const double *zooms;

    /* `cr` is in display pixels, with its origin at the content's top left corner. Its clip may be any part of
     * the view. */
    void (*draw)(BalCanvas *self, cairo_t *cr, double zoom);
};

/* What was drawn is kept until one of these is called, or the view moves. `part` is measured as `draw` measures. */
void bal_canvas_redraw(BalCanvas *self);
void bal_canvas_redraw_part(BalCanvas *self, BalRect part);

/* `reach` is how many content pixels lie around the content: they can be scrolled to, but fitting ignores them. */
void bal_canvas_set_content_size(BalCanvas *self, int width, int height, int reach);

/* A larger box round the content, which fitting then shows whole. One with no width stands for none. */
void bal_canvas_set_surround(BalCanvas *self, BalRect surround);

/* Lets the keyboard stand in for the mouse: arrows move the pointer by this many content pixels, Enter is the primary
 * button and U the secondary. */
void bal_canvas_set_key_step(BalCanvas *self, int across, int down);

/* Says that the secondary button takes up what is under it, so that I, the eyedropper's key, is that button too. */
void bal_canvas_set_secondary_picks(BalCanvas *self, gboolean picks);

/* Keeps the view still when the content has moved by `offset`, in content pixels. */
void bal_canvas_follow_content(BalCanvas *self, BalPoint offset);

/* Scrolls no further than it must to show `part`, in content pixels. */
void bal_canvas_reveal(BalCanvas *self, BalRect part);

/* A cursor's name, or NULL. Panning has its own. */
void bal_canvas_set_cursor(BalCanvas *self, const char *name);

double bal_canvas_get_zoom(BalCanvas *self);
void bal_canvas_zoom_by(BalCanvas *self, int steps);

/* Takes the largest zoom that shows all the content, and goes on doing so until the user zooms. */
void bal_canvas_fit(BalCanvas *self);

/* The steps of zoom that a wheel or touchpad asks for. `travel` keeps what has not yet made a whole one. */
int bal_count_zoom_steps(GtkEventController *scroll, double dy, double *travel);

/* For finding what must be redrawn. Either may be NULL. */
gboolean bal_arrays_equal(GArray *a, GArray *b);
