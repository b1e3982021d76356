/* PNG files, in memory. */
#pragma once

#include "bal-image.h"

gboolean bal_png_has_signature(GBytes *contents);

/* Takes any colour type, depth and interlacing. Values stay as stored: gamma and profiles are not applied, since they
 * would move a palette's levels. */
BalImage *bal_png_decode(GBytes *contents, GError **error);

GBytes *bal_png_encode(const BalImage *image);
