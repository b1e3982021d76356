/* Putting a tile or a sprite's frame on a picture, at any pixel, as nearly as the colour rule allows. */
#pragma once

#include "bal-picture-edits.h"

typedef struct {
    const BalPicture *picture;
    const BalPicture *mask; /* a set pixel keeps what lies beneath; NULL covers it all */
    gboolean with_colours;
} BalImprint;

/* Each takes its own references, and releases those that `imprint` had. */
void bal_imprint_take_tile(BalImprint *imprint, const BalTile *tile);
void bal_imprint_take_frame(BalImprint *imprint, const BalSprite *sprite, int frame);
void bal_imprint_clear(BalImprint *imprint);

/* Fills `part` with copies, one of which has its corner at `corner`. */
void bal_picture_stamp(BalPicture *picture, const BalImprint *imprint, BalPoint corner, BalRect part);
