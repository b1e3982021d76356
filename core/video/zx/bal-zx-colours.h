/* The ZX Spectrum's colours. 0 to 7 are normal and 8 to 15 bright; bit 0 is blue, bit 1 red and bit 2 green. */
#pragma once

#include <glib.h>

/* An attribute byte:   7 flash | 6 bright | 5 4 3 paper | 2 1 0 ink */
enum { BAL_ZX_FLASH = 0x80, BAL_ZX_BRIGHT = 0x40, BAL_ZX_PAPER_SHIFT = 3, BAL_ZX_HUE = 7, BAL_ZX_BRIGHT_COLOUR = 8 };

guint32 bal_zx_get_rgb(int colour);

/* Both colours share one BRIGHT bit: the paper's, unless that is black, which looks the same either way. */
guint8 bal_zx_attribute(int ink, int paper);
