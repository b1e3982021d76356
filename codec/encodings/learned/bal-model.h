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

/* Scratch starts as the commonest symbol up to `first`, and from there as even odds, but for `count` at `at`. */
typedef struct {
    int first, at, count;
} BalStoredOdds;

typedef struct {
    BalKnobs least, most, starts[2];
    int knob_count;

    /* Sets the scratch and the symbols that follow from the model's own knobs. */
    void (*prepare)(BalCoder *coder, BalStoredOdds *stored);

    /* Codes `tiles`, or reads into `unpacked`. Afterwards `bits` is about the size of the stream. */
    void (*walk)(BalModelPass *pass, const guint8 *tiles, guint8 *unpacked);
} BalModel;

extern const BalModel bal_thorough_model, bal_quick_model;
