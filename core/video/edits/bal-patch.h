/* Any set of a picture's pixels: what a tool is about to draw on. Places outside the picture are left out. */
#pragma once

#include "bal-font.h"
#include "bal-picture-edits.h"

typedef enum { BAL_PATCH_OUTSIDE, BAL_PATCH_DRAWN, BAL_PATCH_GAP } BalPatchMark;

typedef struct {
    int width, height; /* of the picture */
    BalRect scope;     /* nothing outside it joins the patch */
    guint8 marks[];    /* a BalPatchMark for each pixel, by rows */
} BalPatch;

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BalPatch, g_free)

typedef struct {
    const char *title; /* to be translated */
    guint8 lines[BAL_CHAR_SIZE];
} BalPattern;

/* The first is solid. Ends with a row that has no title. */
extern const BalPattern bal_patterns[];

/* Empty. */
BalPatch *bal_patch_new(const BalPicture *picture, BalRect scope);
BalPatch *bal_patch_copy(const BalPatch *patch);

/* With a round brush that is `size` across. */
void bal_patch_add_line(BalPatch *patch, BalPoint from, BalPoint to, int size);

/* The outline grows inwards from `box`, so a thick enough one is solid. */
void bal_patch_add_rectangle(BalPatch *patch, BalRect box, int thickness);
void bal_patch_add_ellipse(BalPatch *patch, BalRect box, int thickness);

/* The ink of one line of words, enlarged `scale` times. */
void bal_patch_add_words(BalPatch *patch, const BalFont *font, const char *words, BalPoint corner, int scale);

/* The pixels that are joined to `start` and are like it: in their colour, or else in being ink or paper. */
void bal_patch_add_flood(BalPatch *patch, const BalPicture *picture, BalPoint start, gboolean by_look);

/* These open gaps. A pattern is fixed to the picture, so that strokes meet; a fade has none at `from`, and is all gaps
 * from `to` on. */
void bal_patch_apply_pattern(BalPatch *patch, const BalPattern *pattern);
void bal_patch_apply_fade(BalPatch *patch, BalPoint from, BalPoint to);

/* The eyedropper. Where each pixel is its own colour, the pen keeps its paper. */
void bal_pen_pick(BalPen *pen, const BalPicture *picture, BalPoint at);

/* Where each line has its colours, a pen that sets only the colour being drawn can go by the look: that becomes the
 * line's other colour instead, if this spares the rest of the line. */
gboolean bal_pen_goes_by_look(const BalPen *pen, const BalMachine *machine, int pixel);

/* Gaps in ink become paper; gaps in paper, and in drawing by the look, stay as they are. */
void bal_patch_paint(const BalPatch *patch, BalPicture *picture, int pixel, const BalPen *pen, gboolean by_look);

/* Colours each cell that the patch touches. */
void bal_patch_colour(const BalPatch *patch, BalPicture *picture, const BalPen *pen);
