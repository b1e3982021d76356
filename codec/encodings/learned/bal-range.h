/* A binary range coder, shaped by what a Z80 does quickly: the range and the odds are single bytes, so an answer costs
 * one 8-bit multiplication. An answer narrows the range to its share; the range is then doubled until it fills a byte
 * again, and each doubling is one bit of the stream. So a likely answer costs a small fraction of a bit.
 *
 * Writing, reading and counting share one path, so they cannot disagree. */
#pragma once

#include "bal-bits.h"
#include "bal-encoding.h"

#include <math.h>

/* Odds are the chance of a 1, in 256ths. The least odds of the narrowest range still have a share of 1. */
enum { BAL_EVEN_ODDS = 128, BAL_LEAST_ODDS = 2, BAL_NARROWEST_RANGE = 128 };

/* It reads a stream, writes one, or only counts. The search spends most of its time here, so a loop should take its own
 * copy by value, which the compiler can then keep in registers. */
typedef struct {
    BalBitReader *reader; /* or NULL */
    GArray *sums;         /* for writing, an int for each bit of the stream, before carrying; or NULL */
    int width, value, bits;
} BalRange;

G_ALWAYS_INLINE static inline void bal_range_widen(BalRange *range)
{
    int doublings = (int)(g_bit_storage(BAL_NARROWEST_RANGE) - g_bit_storage(range->width));
    range->width <<= doublings;
    range->bits += doublings;
    for (; range->reader && doublings > 0; doublings--)
        range->value = range->value << 1 | bal_bits_get(range->reader);
}

/* Codes `bit`, or reads one. `share` is the part of the range that means 1. */
G_ALWAYS_INLINE static inline gboolean bal_range_narrow(BalRange *range, int share, gboolean bit)
{
    if (range->reader) {
        bit = range->value < share;
        range->value -= bit ? 0 : share;
    }
    range->width = bit ? share : range->width - share;
    /* A 0 raises the foot of the range, which may carry into bits long written. Carrying waits for the end. */
    if (range->sums && !bit) {
        g_array_set_size(range->sums, range->bits);
        g_array_index(range->sums, int, range->bits - 1) += share;
    }
    return bit;
}

/* Odds move a 2^rate-th of the way to their aim. The 256 keeps the shifted number positive. */
static inline guint8 bal_odds_move(int odds, int aim, int rate)
{
    return (guint8)(odds + ((aim - odds + 256) >> rate) - (256 >> rate));
}

static inline float bal_range_count_exact_bits(BalRange range)
{
    return (float)range.bits - log2f((float)range.width);
}

static inline int bal_range_count_widening_tstates(BalRange range)
{
    return 75 * range.bits + 12 * ((range.bits + 7) / 8);
}

/* Appends the fewest bytes that decode rightly whatever follows them. */
void bal_range_finish(const BalRange *range, GByteArray *stream);
