/* What the two-dimensional encodings learn from a whole game: which tile usually lies below and to the right of each,
 * how to number the tiles, and which of their decoder's many forms makes the whole smallest. */
#pragma once

#include "bal-encoding.h"

enum { BAL_TILE_NUMBERS = 256, BAL_MAX_KNOBS = 16, BAL_TABLE_EIGHTHS = 8, BAL_BIASES = 3 };

/* How tiles are numbered as symbols. */
typedef enum {
    BAL_ORDER_SHIFTED, /* less a constant, which needs no table */
    BAL_ORDER_PACKED,  /* without the unused ones */
    BAL_ORDER_BY_USE,  /* and with those that are hardest to guess first */
} BalOrder;

/* The knobs that every such encoding has. Its own follow. */
enum {
    BAL_KNOB_ORDER,
    BAL_KNOB_TABLE_EIGHTHS, /* of the symbols, that the tables of neighbours cover */
    BAL_KNOB_BIAS,          /* how far those tables favour the cells that a room cannot guess by itself */
    BAL_KNOB_ROTATION,      /* of one neighbour, in the hash of a neighbourhood */
    BAL_OWN_KNOBS,
};

typedef struct {
    int values[BAL_MAX_KNOBS];
} BalKnobs;

/* A decoder works in symbols, which are the tiles renumbered from 0. */
typedef struct {
    BalKnobs knobs;
    guint8 symbols[BAL_TILE_NUMBERS]; /* a tile that the game did not have reads as the last symbol */
    guint8 tiles[BAL_TILE_NUMBERS];
    int count, bits;
    int commonest;
    int below_at;       /* in the coder's tables, which begin with the right-hand neighbours */
    int output_tstates; /* of turning a symbol into its tile without a table */
} BalAlphabet;

/* The rooms that tuning tries its knobs on: all of a small game, and a sample of a large one. */
typedef struct {
    const BalGrid *grids;
    int count, stride;
    int max_tstates;
} BalSample;

typedef struct {
    BalKnobs least, most;
    BalKnobs starts[2];
    int knob_count;

    /* Runs once the alphabet and the shared tables and symbols are set. Sets the rest of the coder. */
    void (*prepare)(BalCoder *coder, const BalSample *sample);

    /* The bits of the sample's rooms, through bal_sample_charge(). */
    gint64 (*measure)(const BalCoder *coder, const BalSample *sample);
} BalTuning;

/* Leaves the coder prepared with the best knobs found. Its `learned` must begin with a BalAlphabet. */
void bal_coder_tune(BalCoder *coder, const BalTuning *tuning, const BalGrid *grids, int count,
                    GCancellable *cancellable);

/* A room that is too slow will go to some worse encoding, so it counts for more. */
static inline int bal_sample_charge(const BalSample *sample, int bits, int tstates)
{
    return tstates > sample->max_tstates ? bits * 3 / 2 + 200 : bits;
}

static inline guint8 bal_rotate_right(guint8 byte, int places)
{
    return (guint8)(byte >> places | byte << (8 - places));
}
