#pragma once

#include <glib.h>

#define BAL_CODEC_ERROR (bal_codec_error_quark())

typedef enum {
    BAL_CODEC_ERROR_UNKNOWN, /* no encoding that serves has that name */
    BAL_CODEC_ERROR_REFUSED, /* the encoding cannot hold the room; the message names the cell */
    BAL_CODEC_ERROR_SLOW,    /* nothing meets the cap on time */
} BalCodecError;

GQuark bal_codec_error_quark(void);
