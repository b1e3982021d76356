/* Packs any block of bytes in Einar Saukas's ZX0 format. Nothing here has state, so any thread may call it. */
#pragma once

#include "bal-routine.h"

enum { BAL_ZX0_MOST_BYTES = 0x10000 };

/* Format 2 differs only in that it inverts the high digits of an offset. Baldosa's routine reads format 2. */
typedef enum { BAL_ZX0_FORMAT_1 = 1, BAL_ZX0_FORMAT_2 } BalZx0Format;

/* `size` is from 1 to BAL_ZX0_MOST_BYTES. The caller owns the result, which may be larger than the block. */
GBytes *bal_zx0_pack(const guint8 *bytes, int size, BalZx0Format format);

/* Does what bal_unpack_block does, and returns its T-states from its entry to its return. `stream` must come from
 * bal_zx0_pack(), since nothing is checked. `bytes` has room for the block, or is NULL to learn only the time. */
int bal_zx0_unpack(const guint8 *stream, BalZx0Format format, guint8 *bytes);

/* Returns the size of the Z80 routine bal_unpack_block, which unpacks from HL to DE, and appends its source to `text`
 * unless that is NULL. It shares its inner labels with the rooms' bal_unpack_zx0: a program that needs both sets
 * BAL_ZX0_BLOCKS among the symbols of the rooms' coder, which gives that routine this entry too. */
int bal_zx0_link(GString *text);

/* For the rooms' encoding. */

/* As bal_zx0_unpack(), for the quicker routine that serves blocks of at most 255 bytes. */
int bal_zx0_unpack_short(const guint8 *stream, BalZx0Format format, guint8 *bytes);

/* Adds what each byte of the block costs to its place in `bits`. */
void bal_zx0_weigh(const guint8 *bytes, int size, float *bits);
