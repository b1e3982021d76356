/* Which encodings a game should carry. A decoder is paid for once, so the set is chosen before any room's encoding. */
#pragma once

#include "bal-unpacker.h"

/* One grid in one encoding. */
typedef struct {
    GBytes *stream; /* NULL where the encoding cannot hold the grid */
    int bytes;
    int tstates; /* of the encoding's own routine */
} BalTrial;

typedef struct {
    GPtrArray *coders;
    BalTrial *table;
    int grid_count, room_count;
} BalTrials;

BalTrials *bal_trials_new(GPtrArray *coders, int grid_count, int room_count);
void bal_trials_free(BalTrials *trials);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BalTrials, bal_trials_free)

static inline BalTrial *bal_trials_at(const BalTrials *trials, int grid, int coder)
{
    return &trials->table[grid * trials->coders->len + coder];
}

typedef struct {
    guint32 members; /* a bit for each coder */
    BalUnpacker unpacker;
    int lead_in[BAL_MAX_ENCODINGS]; /* T-states, for each coder */
    int max_tstates;
    int cost;
    gint64 tstates;
} BalChoice;

/* The cheapest set, and of those the fastest. FALSE where none meets the cap, of which 0 is none. */
gboolean bal_choice_find(const BalTrials *trials, int max_tstates, int free_scratch, GCancellable *cancellable,
                         BalChoice *choice);

/* The lowest cap that some set meets. Every grid must have an encoding that holds it. */
int bal_choice_find_least_cap(const BalTrials *trials, GCancellable *cancellable);

/* The coder that a grid takes, or -1. */
int bal_choice_pick(const BalChoice *choice, const BalTrials *trials, int grid);
