/* Packs one room alone, in bytes that the course's routines can draw. */
#pragma once

#include "bal-codec-error.h"

#define BAL_IGNORE_NONE (-1)

/* `cells` go by rows and are tile numbers up to 255, or -1 where empty. Empty cells are left out, and so is the tile
 * `ignored`; the raw encodings write 255 for both. The caller owns the result. */
GBytes *bal_encode(const gint16 *cells, int width, int height, const char *encoding, int ignored, GError **error);
