/* Which encodings a game should carry. A decoder is paid for once, so the set is chosen before any room's encoding. */
#pragma once

#include "bal-trials.h"
#include "bal-unpacker.h"

typedef struct {
    guint32 members; /* a bit for each coder */
    BalUnpacker unpacker;
    int lead_in[BAL_MAX_ENCODINGS]; /* T-states, for each coder */
    int max_tstates;
    int cost;
    gint64 tstates;
} BalCoderSet;

/* The cheapest set, and of those the fastest. FALSE where none meets the cap, of which 0 is none. `trials`
 * must have passed bal_trials_check(), and `choice` borrows its coders. */
gboolean bal_choice_find(const BalTrials *trials, int max_tstates, GCancellable *cancellable, BalCoderSet *choice);

/* The lowest cap, in whole hundredths of a frame, that some set meets. Every grid must have an encoding that holds it.
 */
int bal_choice_find_least_cap(const BalTrials *trials, GCancellable *cancellable);

/* The coder that a grid takes, or -1. */
int bal_choice_pick(const BalCoderSet *choice, const BalTrials *trials, int grid);

/* The whole of bal_unpack_room, for a room in that coder. */
int bal_choice_count_tstates(const BalCoderSet *choice, const BalTrials *trials, int room, int coder);
