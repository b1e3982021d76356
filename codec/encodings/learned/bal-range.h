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

/* Scratch is mirrored byte for byte, since a chained room inherits it. */
typedef struct {
    guint8 bytes[BAL_MOST_SCRATCH];
    int tstates; /* that it took to get here, look-ups aside */
} BalModelState;

/* One pass over a room, which reads a stream, writes one, or only counts. */
typedef struct {
    const BalCoder *coder;
    BalModelState state;
    BalBitReader reader; /* reads where `next` is set */
    GArray *sums;        /* for writing, an int for each bit of the stream, before carrying; or NULL */
    int (*tallies)[2];   /* where set, the outcomes at each place in scratch are counted and nothing is coded */
    float *weights;      /* for each cell, or NULL */
    int range, value, bits;
} BalModelPass;

static inline void bal_range_widen(BalModelPass *pass)
{
    for (; pass->range < BAL_NARROWEST_RANGE; pass->range *= 2, pass->bits++)
        if (pass->reader.next)
            pass->value = pass->value << 1 | bal_bits_get(&pass->reader);
}

/* Codes `bit`, or reads one. `share` is the part of the range that means 1. */
static inline gboolean bal_range_narrow(BalModelPass *pass, int share, gboolean bit)
{
    if (pass->reader.next)
        bit = pass->value < share;
    if (bit) {
        pass->range = share;
        return TRUE;
    }
    pass->range -= share;
    pass->value -= pass->reader.next ? share : 0;
    /* A 0 raises the foot of the range, which may carry into bits long written. Carrying waits for the end. */
    if (pass->sums) {
        g_array_set_size(pass->sums, pass->bits);
        g_array_index(pass->sums, int, pass->bits - 1) += share;
    }
    return FALSE;
}

/* The odds move part of the way to what happened. The shift rounds down, so they would fall more readily than they
 * rise; the range's low bits, as good as random and free to the Z80, can offset that. The 256 keeps the shifted number
 * positive. Also adds the T-states by which a 0 is slower than a 1. */
static inline void bal_range_learn(BalModelPass *pass, int place, int rate, int dither, gboolean bit)
{
    int odds = pass->state.bytes[place];
    int aim = bit ? 255 : (pass->range & dither) | BAL_LEAST_ODDS;
    pass->state.bytes[place] = (guint8)(odds + ((aim - odds + 256) >> rate) - (256 >> rate));
    if (!bit)
        pass->state.tstates += dither ? 17 : 11;
}

static inline float bal_range_count_exact_bits(const BalModelPass *pass)
{
    return (float)pass->bits - log2f((float)pass->range);
}

static inline int bal_range_count_widening_tstates(const BalModelPass *pass)
{
    return 75 * pass->bits + 12 * ((pass->bits + 7) / 8);
}

/* Appends the fewest bytes that decode rightly whatever follows them. */
void bal_range_finish(const BalModelPass *pass, GByteArray *stream);
