/* A press, some moves and a release, on the cells of the current room and those around it. A stroke is one undo step.
 */
#pragma once

#include "bal-editor.h"
#include "bal-surroundings.h"

/* Selected cells on the move. It outlives its stroke, so that moving them again uncovers what they were dropped on. */
typedef struct {
    const BalLayout *lifted, *beneath;
    const BalRegion *region; /* the selection, as the last move left it */
    const BalLayout *result; /* and the room */
} BalFloat;

/* The owner sets the first two fields; the rest begin as zeros. */
typedef struct BalStroke {
    BalEditor *editor;
    gboolean crosses_edges;

    gboolean shift, control;
    const BalTool *tool; /* NULL between strokes */
    BalPoint start, previous, cell;
    BalPoint start_character, character;
    BalPoint previous_pixel, pixel, last_pixel;
    BalId room;
    BalPoint last_end; /* where the last stroke ended, if `last_room` is the current one */
    BalId last_room;
    guint gesture;
    guint32 seed;
    BalSurroundings surroundings;
    BalProject *draft; /* while a tool paints */
    const BalProject *before, *after;
    const BalRegion *selection_before;
    BalFloat floating;
} BalStroke;

void bal_stroke_clear(BalStroke *stroke);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BalStroke, bal_stroke_clear)

/* During a stroke, only a shape heeds a change of keys. */
void bal_stroke_hold_keys(BalStroke *stroke, gboolean shift, gboolean control);

void bal_stroke_press(BalStroke *stroke, const BalTool *tool, BalPoint cell);

/* Also follows the pointer between strokes. */
void bal_stroke_move(BalStroke *stroke, BalPoint cell);

/* The same, by pixels and by character cells. */
void bal_stroke_move_to_pixel(BalStroke *stroke, BalPoint pixel);
void bal_stroke_move_finely(BalStroke *stroke, BalPoint character);
void bal_stroke_release(BalStroke *stroke);

/* Takes back a stroke in progress. */
void bal_stroke_cancel(BalStroke *stroke);

BalSurroundings bal_stroke_get_surroundings(const BalStroke *stroke);

/* In character cells. */
BalRect bal_stroke_get_cursor(const BalStroke *stroke);

/* The project as a press at the pointer would leave it; NULL during a stroke, or where the tool does not paint. */
BalProject *bal_stroke_preview(const BalStroke *stroke);

/* The rest is for tools. */

/* Changes one cell of the draft, unless it lies outside the selection. */
void bal_stroke_put(const BalStroke *stroke, BalPoint cell, BalCell tile);

/* Puts the stamp's tile for `cell`, with the stamp repeated from `origin`, or one of its tiles by chance. */
void bal_stroke_put_pattern(const BalStroke *stroke, BalPoint cell, BalPoint origin);
BalCell bal_stroke_get_pattern(const BalStroke *stroke, BalPoint cell, BalPoint origin);

/* Calls `dab` on each cell of the line that is still to be painted, since a quick pointer skips some. */
void bal_stroke_trace(const BalStroke *stroke, void (*dab)(const BalStroke *stroke, BalPoint cell));

/* Makes `draft` the stroke's result so far. */
void bal_stroke_apply(BalStroke *stroke, const BalProject *draft, const char *label);
