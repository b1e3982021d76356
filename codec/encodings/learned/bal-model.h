/* A way to guess a room's cells through the range coder: the twin in C of one Z80 decoder. */
#pragma once

#include "bal-learning.h"
#include "bal-range.h"

/* The knobs that every model has. Its own follow. */
enum {
    BAL_KNOB_ABOVE_FIRST = BAL_OWN_KNOBS, /* which neighbour counts as the first */
    BAL_KNOB_LOOKS_AHEAD,                 /* the cell above right is part of a neighbourhood */
    BAL_KNOB_DITHERS,
    BAL_KNOB_STORED_ODDS, /* how many start values are stored, in the model's own steps */
    BAL_MODEL_KNOBS,
};

/* Scratch is mirrored byte for byte, since a chained room inherits it. */
typedef struct {
    guint8 bytes[BAL_MOST_SCRATCH];
    int tstates; /* that it took to get here, look-ups aside */
} BalModelState;

/* One pass over a room. */
typedef struct {
    const BalCoder *coder;
    BalModelState state;
    BalRange range;
    int (*tallies)[2]; /* where set, the outcomes at each place in scratch are counted and nothing is coded */
    float *weights;    /* for each cell, or NULL */
} BalModelPass;

/* The part of a pass that its loop keeps in registers. */
typedef struct {
    BalRange range;
    guint8 *scratch;
    int (*tallies)[2];
    int tstates;
} BalModelCursor;

static inline BalModelCursor bal_model_begin(BalModelPass *pass)
{
    pass->range.width = 1;
    return (BalModelCursor){pass->range, pass->state.bytes, pass->tallies, pass->state.tstates};
}

static inline void bal_model_end(BalModelPass *pass, BalModelCursor cursor)
{
    pass->range = cursor.range;
    pass->state.tstates = cursor.tstates + bal_range_count_widening_tstates(cursor.range);
}

/* Codes `bit`, or reads one, by the odds at `place` and the bits of the range in `mask`; the odds then learn from it.
 * Their shift rounds down, so they would fall more readily than they rise; the range's low bits, as good as random and
 * free to the Z80, can offset that. Also adds the T-states by which a 0 is slower than a 1. */
G_ALWAYS_INLINE static inline gboolean bal_model_code_bit(BalModelCursor *cursor, int place, int mask, int rate,
                                                          int dither, gboolean bit)
{
    if (cursor->tallies) {
        cursor->tallies[place][bit]++;
        return bit;
    }
    int odds = cursor->scratch[place];
    bal_range_widen(&cursor->range);
    bit = bal_range_narrow(&cursor->range, odds * (cursor->range.width & mask) >> 8, bit);
    cursor->scratch[place] = bal_odds_move(odds, bit ? 255 : (cursor->range.width & dither) | BAL_LEAST_ODDS, rate);
    cursor->tstates += bit ? 0 : dither ? 17 : 11;
    return bit;
}

/* Guesses travel as the bytes of a word, the first one highest. Gives a bit for each, set where it is not `guess`. */
static inline int bal_guesses_compare(guint64 guesses, guint8 guess)
{
    const guint64 ones = G_MAXUINT64 / 255;
    guint64 apart = guesses ^ guess * ones;
    guint64 marks = (((apart & 127 * ones) + 127 * ones) | apart) >> 7 & ones;
    return (int)(marks * G_GUINT64_CONSTANT(0x0102040810204080) >> 56);
}

/* Scratch starts as the commonest symbol up to `first`, and from there as even odds, but for `count` at `at`. */
typedef struct {
    int first, at, count;
} BalStoredOdds;

typedef struct {
    BalKnobs least, most, starts[2];
    int knob_count;

    /* Sets the scratch and the symbols that follow from the model's own knobs. */
    void (*prepare)(BalCoder *coder, BalStoredOdds *stored);

    /* Codes `tiles`, or reads into `unpacked`. Afterwards `range.bits` is about the size of the stream. */
    void (*walk)(BalModelPass *pass, const guint8 *tiles, guint8 *unpacked);
} BalModel;

extern const BalModel bal_thorough_model, bal_quick_model;
