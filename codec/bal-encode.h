/* Packs one room alone, in bytes that the course's routines can draw. */
#pragma once

#include <glib.h>

#define BAL_CODEC_ERROR (bal_codec_error_quark())

typedef enum {
    BAL_CODEC_ERROR_UNKNOWN, /* no encoding that serves has that name */
    BAL_CODEC_ERROR_REFUSED, /* the encoding cannot hold the room; the message names the cell */
    BAL_CODEC_ERROR_SLOW,    /* nothing meets the cap on time */
} BalCodecError;

GQuark bal_codec_error_quark(void);

#define BAL_IGNORE_NONE (-1)

/* `cells` go by rows and are tile numbers up to 255, or -1 where empty. Empty cells are left out, and so is the tile
 * `ignored`; the raw encodings write 255 for both. */
GBytes *bal_encode(const gint16 *cells, int width, int height, const char *encoding, int ignored, GError **error);
