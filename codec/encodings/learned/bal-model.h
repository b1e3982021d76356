/* The twin of bal-modelled.asm: one pass over a room, which reads a stream, writes one, or only counts. */
#pragma once

#include "bal-bits.h"
#include "bal-learning.h"

enum {
    BAL_KNOB_ABOVE_FIRST = BAL_OWN_KNOBS, /* which neighbour's guesses are asked first */
    BAL_KNOB_LOOKS_AHEAD,                 /* the cell above right is part of a neighbourhood */
    BAL_KNOB_SPELLING_RATE,               /* odds move by a 2^rate-th of their error */
    BAL_KNOB_ASKING_RATE,
    BAL_KNOB_DITHERS,
    BAL_KNOB_STORED_ODDS, /* how many start values are stored, as a step of bal_model_count_stored_odds() */
    BAL_KNOB_UNROLLED,
    BAL_MODEL_KNOBS,
};

/* The odds are the last of scratch: 64 for the questions, and then 256 for spelling. */
enum { BAL_QUESTION_ODDS = 64, BAL_MODEL_ODDS = BAL_QUESTION_ODDS + 256 };

typedef struct {
    guint8 bytes[BAL_MOST_SCRATCH];
    int tstates; /* that it took to get here, look-ups aside */
} BalModelState;

typedef struct {
    const BalCoder *coder;
    BalModelState state;
    BalBitReader reader; /* reads where `next` is set */
    GArray *sums;        /* for writing, an int for each bit of the stream, before carrying; or NULL */
    int (*tallies)[2];   /* where set, each of the odds' outcomes is counted and nothing is coded */
    float *weights;      /* for each cell, or NULL */
    int range, value, bits;
} BalModelPass;

static inline int bal_model_count_stored_odds(int step)
{
    return step < 2 ? step * BAL_QUESTION_ODDS : BAL_QUESTION_ODDS + (4 << step);
}

/* Whether the loops are too long for relative jumps. */
gboolean bal_model_needs_far_jumps(const BalKnobs *knobs);

/* Scratch as a room with no parent finds it. */
BalModelState bal_model_start(const BalCoder *coder);

/* Codes `tiles`, or reads into `unpacked`. Afterwards `bits` is about the size of the stream. */
void bal_model_walk(BalModelPass *pass, const guint8 *tiles, guint8 *unpacked);

/* Appends the fewest bytes that decode rightly whatever follows them. */
void bal_model_finish(const BalModelPass *pass, GByteArray *stream);
