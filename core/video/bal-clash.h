/* Attribute clash: what drawing a figure does to colours that it should have left alone. It is found by drawing with
 * the machine's own blit and looking at the result, so it knows no machine's colour rule. */
#pragma once

#include "bal-screen.h"

/* Hardware sprites lie over the screen, so they need no mask and change no colour. */
static inline gboolean bal_machine_has_clash(const BalMachine *machine)
{
    return machine->has_clash;
}

/* A frame of a sprite, or a missile of 8x1 pixels that is drawn as BASIC's PLOT would: it gives each cell that it is
 * in its ink, and leaves the other colours alone. */
typedef struct {
    const BalSprite *sprite; /* borrowed; NULL for the missile */
    int frame;
    int ink; /* the missile's */
} BalFigure;

BalPoint bal_figure_get_size(const BalFigure *figure);

/* How far apart the places are at which it is drawn, in pixels. */
BalPoint bal_figure_get_step(const BalFigure *figure, gboolean by_cells);

/* The last such place at or before `at` that keeps it inside `room`, which is in pixels and begins at the origin. */
BalPoint bal_figure_confine(const BalFigure *figure, gboolean by_cells, BalRect room, BalPoint at);

typedef enum {
    BAL_CLASH_SCENERY, /* scenery that takes the figure's colours */
    BAL_CLASH_TINTED,  /* figure that takes the scenery's */
    BAL_CLASH_HIDDEN,  /* figure that shows as paper, or merges with the scenery's ink */
} BalClashKind;

#define BAL_CLASH_KIND_COUNT 3

typedef struct {
    BalPoint cell;                        /* a character cell of the screen */
    guint64 pixels[BAL_CLASH_KIND_COUNT]; /* a bit for each, by rows from the lowest; none is of two kinds */
} BalClash;

/* Draws the figure at a pixel of the screen. Returns a BalClash for each cell in which a pixel shows wrongly. */
GArray *bal_clash_draw(BalScreen *screen, const BalFigure *figure, BalPoint at);

typedef struct {
    int pixels[BAL_CLASH_KIND_COUNT];
    int total;
} BalClashSum;

BalClashSum bal_clash_add_up(const GArray *clashes);
