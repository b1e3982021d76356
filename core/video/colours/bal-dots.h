/* Pixels that each carry their own colours, and fitting them back under a machine's colour rule. */
#pragma once

#include "bal-video.h"

typedef struct {
    gboolean is_ink;
    BalColourPair pair;
} BalDot;

enum { BAL_MOST_DOTS = BAL_CHAR_SIZE * BAL_CHAR_SIZE }; /* in a colour cell */

static inline int bal_dot_get_colour(BalDot dot)
{
    return dot.is_ink ? dot.pair.ink : dot.pair.paper;
}

/* From a pixel and the colour byte that rules it. Where each pixel is its own colour, colour 0 is the paper. */
BalDot bal_dot_new(const BalMachine *machine, int pixel, guint8 colours);
BalDot bal_picture_get_dot(const BalPicture *picture, int x, int y);

/* Fills the colour cell at `corner` with the nearest that it can show to `dots`, which are by rows, and returns how
 * many of them took another colour. Ink stays ink if that costs nothing, and always in a figure, whose paper is clear.
 */
int bal_picture_fit_cell(BalPicture *picture, BalPoint corner, const BalDot *dots, gboolean is_figure);
