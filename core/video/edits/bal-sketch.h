/* The state of a pixel editor, and its tools. It owns no document: after a call, `picture` is what the picture should
 * become. */
#pragma once

#include "bal-patch.h"
#include "bal-stamping.h"

typedef struct BalSketch BalSketch;

typedef struct {
    const char *name;
    const char *title; /* to be translated */
    char key;
    gboolean starts_afresh; /* each move of the pointer replaces what the drag has drawn */
    void (*drag)(BalSketch *sketch, BalPoint to);
    gboolean is_for_screens;
    gboolean has_preview; /* what a click would draw shows under the pointer */
} BalSketchTool;

typedef enum { BAL_PAINTS_BOTH, BAL_PAINTS_PIXELS, BAL_PAINTS_COLOURS } BalPaints;

/* How the tools draw. */
typedef struct {
    BalPaints paints; /* where each pixel is its own colour, it is always both */
    int size;         /* of the brush and of outlines, and how much words are enlarged */
    const BalPattern *pattern;
    gboolean fills_shapes;
    gboolean snaps; /* words and stamps begin at the corner of a character cell */
    const BalFont *font;
    char *words;
    BalImprint stamp; /* may have no picture */
} BalSketchOptions;

/* Ends with a row that has no name. */
extern const BalSketchTool bal_sketch_tools[];
const BalSketchTool *bal_sketch_find_tool(const char *name);

struct BalSketch {
    const BalPicture *picture;
    const BalSketchTool *tool;
    BalPen pen;
    BalSketchOptions options;
    gboolean is_figure; /* its paper is clear, so ink must stay ink */
    int recoloured;     /* pixels that the last move or paste could not give their colours; the reader resets it */
    BalRect selection;  /* no width where there is none; once moved, it may overhang the picture */

    /* Selected pixels that are being moved, and the picture without them, so that passing over others loses none. */
    BalClip *floating;
    const BalPicture *beneath;

    const BalPicture *before_drag; /* NULL between drags */
    BalPatch *flooded;             /* from where a drag began, once a tool has asked */
    BalPoint start, last;
    gboolean erases, carries;
};

BalSketch *bal_sketch_new(void);
void bal_sketch_free(BalSketch *sketch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BalSketch, bal_sketch_free)

/* Tells the sketch what the picture is now. A change from elsewhere, such as an undo, ends any drag. */
void bal_sketch_show(BalSketch *sketch, const BalPicture *picture);

/* `erases` draws paper instead of ink. `joins` drags at once from where the last drag ended. */
void bal_sketch_press(BalSketch *sketch, BalPoint at, gboolean erases, gboolean joins);
void bal_sketch_drag(BalSketch *sketch, BalPoint to);
void bal_sketch_release(BalSketch *sketch);

/* What a click would make of the picture, as a new reference. Only between drags. */
BalPicture *bal_sketch_preview(const BalSketch *sketch, BalPoint at);

void bal_sketch_select(BalSketch *sketch, BalRect part);

/* The rest work on the selection, or else on the whole picture. */
void bal_sketch_clear(BalSketch *sketch);
void bal_sketch_colour(BalSketch *sketch);
void bal_sketch_invert(BalSketch *sketch);
void bal_sketch_swap_ink_and_paper(BalSketch *sketch);

/* A shift moves a selection, but rolls a whole picture round. Fails to turn a whole picture that is not square. */
gboolean bal_sketch_transform(BalSketch *sketch, BalTransform transform);

BalClip *bal_sketch_copy(const BalSketch *sketch);

/* Leaves the pixels selected, at the corner of the old selection. They may be another machine's. */
void bal_sketch_paste(BalSketch *sketch, const BalClip *clip);
