/* PNG files, in memory. */
#pragma once

#include "bal-image.h"

gboolean bal_png_has_signature(GBytes *contents);

/* Takes any colour type, depth and interlacing. Values stay as stored: gamma and profiles are not applied, since they
 * would move a palette's levels. */
BalImage *bal_png_decode(GBytes *contents, GError **error);

/* The same. `palette` receives one line with the colours of an indexed picture, in their order; or NULL. */
BalImage *bal_png_decode_indexed(GBytes *contents, BalImage **palette, GError **error);

GBytes *bal_png_encode(const BalImage *image);

/* A note is bytes of Baldosa's own, in a chunk that other programs drop when they change the picture. */
GBytes *bal_png_encode_with_note(const BalImage *image, GBytes *note);

/* NULL where the file has none, or is no PNG. */
GBytes *bal_png_find_note(GBytes *contents);
