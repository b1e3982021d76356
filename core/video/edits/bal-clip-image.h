/* Pixels on their way to and from other programs, which know nothing of ink and paper. */
#pragma once

#include "bal-picture-edits.h"

typedef enum {
    BAL_CLIP_SCENERY,
    BAL_CLIP_FIGURE, /* its paper is transparent */
    BAL_CLIP_SHAPE,  /* it has no colours, as a font or a mask: white on black */
} BalClipUse;

BalImage *bal_clip_to_image(const BalClip *clip, BalClipUse use);

/* Where another program's picture is to go. */
typedef struct {
    const BalPicture *picture;
    BalPoint corner; /* that of a character cell */
    BalClipUse use;
    gboolean erases; /* what is transparent becomes paper, in place of leaving what is beneath */
} BalClipTarget;

/* The nearest to `image` that the target can show. Where only whole cells carry colours, it is padded to those with
 * holes. `recoloured` receives how many character cells had to give up a colour. */
BalClip *bal_clip_from_image(const BalImage *image, const BalClipTarget *target, int *recoloured);

/* The part of the target that `clip` covers, as it would be once pasted. */
BalImage *bal_clip_preview(const BalClip *clip, const BalClipTarget *target);
