/* Which encodings a game should carry. A decoder is paid for once, so the set is chosen before any room's encoding. */
#pragma once

#include "bal-trials.h"
#include "bal-unpacker.h"

typedef struct {
    guint32 members; /* a bit for each coder */
    BalUnpacker unpacker;
    int look_up;                    /* T-states, for the first room */
    int lead_in[BAL_MAX_ENCODINGS]; /* T-states, for each coder */
    int max_tstates, free_scratch;
    int cost;
    gint64 tstates; /* of all the grids */
    int slowest;
} BalCoderSet;

/* The cheapest set, and of those the fastest. FALSE where none meets the cap, of which 0 is none. `trials`
 * must have passed bal_trials_check(), and `choice` borrows its coders. */
gboolean bal_choice_find(const BalTrials *trials, int max_tstates, int free_scratch, GCancellable *cancellable,
                         BalCoderSet *choice);

/* Replaces a set that has been found with a quicker one, where its wait does not save what bal_price_wait() asks. */
void bal_choice_hasten(const BalTrials *trials, GCancellable *cancellable, BalCoderSet *choice);

/* The lowest cap, in whole hundredths of a frame, that some set meets. Every grid must have an encoding that holds it.
 */
int bal_choice_find_least_cap(const BalTrials *trials, GCancellable *cancellable);

/* The coder that a grid takes, or -1. */
int bal_choice_pick(const BalCoderSet *choice, const BalTrials *trials, int grid);

/* The whole of bal_unpack_room, for a room in that coder. */
int bal_choice_count_tstates(const BalCoderSet *choice, const BalTrials *trials, int room, int coder);
