/* Packs a whole Spectrum screen by modelling its pixels, for bal-zx-show-modelled.asm. */
#pragma once

#include <glib.h>

enum { BAL_ZX_MODEL_SCRATCH = 256 + 4 + 33 + 32 };

/* No screen shows in less. */
enum { BAL_ZX_MODEL_LEAST_TSTATES = 6000000 };

/* A BalPacker, for the bytes of the display. Read its result with the two below. */
GBytes *bal_zx_model_pack(const guint8 *display, int size, guint8 kind);

/* The caller owns the result. */
GBytes *bal_zx_model_get_stream(GBytes *packed);

/* `steps` of the multiplication's eight are written out in its loop. */
int bal_zx_model_count_tstates(GBytes *packed, int steps);
