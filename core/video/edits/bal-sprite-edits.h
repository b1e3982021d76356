/* Making masks, and changes to a sprite that keep its frames, masks and cycles in step. */
#pragma once

#include "bal-picture-edits.h"
#include "bal-project.h"

/* Covers the picture's ink, and the paper that the ink encloses. */
BalPicture *bal_mask_new_automatic(const BalPicture *picture);

/* Also covers each pixel that touches a covered one, even by a corner. */
BalPicture *bal_mask_grow(const BalPicture *mask);

/* The frame with another picture. A mask that was made from the old picture is made in the same way from the new one.
 * One that was drawn by hand stays, or takes `transform` if that is what was done to the picture. */
BalFrame *bal_frame_redraw(const BalFrame *frame, const BalPicture *picture, const BalTransform *transform);

/* Cuts or pads every frame at the right and the bottom. */
void bal_sprite_resize(BalSprite *draft, int columns, int rows);

/* Moves the last frame to `number`. It joins the cycles of the frame before it. */
void bal_sprite_place_new_frame(BalSprite *draft, int number);

/* The sprite must have another. */
void bal_sprite_remove_frame(BalSprite *draft, int number);

/* Cycles keep their numbers, so this is how a frame changes its turn. */
void bal_sprite_move_frame(BalSprite *draft, int from, int to);

/* Appends a copy, with new ids, of a sprite of any machine. NULL past the limit. */
BalSprite *bal_project_add_sprite_copy(BalProject *draft, const BalSprite *sprite, GError **error);
