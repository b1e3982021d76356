/* An MSX1's hardware sprite has one colour, so a figure of more is several, laid over one another. In the project each
 * pixel of a frame is simply its own colour, with 0 for clear; the machine's own pictures hold it as layers of ink. */
#pragma once

#include "bal-picture.h"

/* What the frames of the machine's sprites are pictures of: often the machine itself. */
const BalMachine *bal_machine_for_frames(const BalMachine *machine);

/* A picture of the frames' machine with the ink of `layer` over `beneath`, which is NULL or of the same size. */
BalPicture *bal_picture_lay_ink(const BalPicture *layer, const BalPicture *beneath);

/* The reverse: as few pictures of `machine` as hold the frame, and at least one. */
GPtrArray *bal_picture_peel_layers(const BalPicture *frame, const BalMachine *machine);

/* The same mask as a picture of `machine`. */
BalPicture *bal_mask_convert(const BalPicture *mask, const BalMachine *machine);
