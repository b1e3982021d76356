/* Pixels on their way to and from other programs, which know nothing of ink and paper. */
#pragma once

#include "bal-picture-edits.h"

typedef enum {
    BAL_CLIP_SCENERY,
    BAL_CLIP_FIGURE, /* its paper is transparent */
    BAL_CLIP_SHAPE,  /* it has no colours, as a font or a mask: white on black */
} BalClipUse;

BalImage *bal_clip_to_image(const BalClip *clip, BalClipUse use);

/* The nearest to `image` that `target` can show at `corner`, which is that of a character cell. What is transparent
 * becomes paper. Where only whole cells carry colours, it is padded to those. `recoloured` receives how many character
 * cells had to give up a colour. */
BalClip *bal_clip_from_image(const BalImage *image, const BalPicture *target, BalPoint corner, BalClipUse use,
                             int *recoloured);
