/* Branch and bound over the sets. */
#include "bal-choice.h"

BalTrials *bal_trials_new(GPtrArray *coders, int grid_count, int room_count)
{
    BalTrials *trials = g_new(BalTrials, 1);
    *trials = (BalTrials){g_ptr_array_ref(coders), g_new0(BalTrial, grid_count * coders->len), grid_count, room_count};
    return trials;
}

void bal_trials_free(BalTrials *trials)
{
    for (guint i = 0; i < trials->grid_count * trials->coders->len; i++)
        g_bytes_unref(trials->table[i].stream);
    g_free(trials->table);
    g_ptr_array_unref(trials->coders);
    g_free(trials);
}

int bal_choice_pick(const BalChoice *choice, const BalTrials *trials, int grid)
{
    int pick = -1;
    int least_bytes = G_MAXINT;
    int least_tstates = G_MAXINT;
    for (int i = 0; i < (int)trials->coders->len; i++) {
        const BalTrial *trial = bal_trials_at(trials, grid, i);
        int tstates = choice->lead_in[i] + trial->tstates;
        if (!(choice->members >> i & 1) || !trial->stream || (choice->max_tstates && tstates > choice->max_tstates))
            continue;
        if (trial->bytes < least_bytes || (trial->bytes == least_bytes && tstates < least_tstates)) {
            pick = i;
            least_bytes = trial->bytes;
            least_tstates = tstates;
        }
    }
    return pick;
}

/* Adds the grids to the choice's cost and time. FALSE where one has no encoding. */
static gboolean add_grids(BalChoice *choice, const BalTrials *trials)
{
    for (int grid = 0; grid < trials->grid_count; grid++) {
        int pick = bal_choice_pick(choice, trials, grid);
        if (pick < 0)
            return FALSE;
        choice->cost += bal_trials_at(trials, grid, pick)->bytes;
        choice->tstates += choice->lead_in[pick] + bal_trials_at(trials, grid, pick)->tstates;
    }
    return TRUE;
}

typedef struct {
    const BalTrials *trials;
    GCancellable *cancellable;
    int free_scratch;
    BalChoice best;
} Search;

/* A set with one more coder, costed without its grids. */
static BalChoice extend(const Search *search, const BalChoice *smaller, int coder)
{
    const GPtrArray *coders = search->trials->coders;
    BalChoice choice = *smaller;
    choice.members |= 1U << coder;
    bal_unpacker_add(&choice.unpacker, coders->pdata[coder]);
    for (guint i = 0; i < coders->len; i++)
        choice.lead_in[i] = bal_unpacker_count_lead_in(&choice.unpacker, coders->pdata[i]);
    int scratch = bal_unpacker_count_scratch(&choice.unpacker);
    choice.cost = bal_unpacker_count_bytes(&choice.unpacker) + MAX(scratch - search->free_scratch, 0);
    return choice;
}

/* Tries every set made of `smaller` and coders from `first` on. */
static void explore(Search *search, const BalChoice *smaller, int first)
{
    int count = (int)search->trials->coders->len;
    for (int coder = first; coder < count && !g_cancellable_is_cancelled(search->cancellable); coder++) {
        BalChoice choice = extend(search, smaller, coder);

        /* No set below this one does better than getting all the later coders for nothing. */
        BalChoice bound = choice;
        bound.members |= G_MAXUINT32 << coder;
        if (!add_grids(&bound, search->trials) || bound.cost > search->best.cost)
            continue;

        BalChoice whole = choice;
        if (add_grids(&whole, search->trials) &&
            (whole.cost < search->best.cost ||
             (whole.cost == search->best.cost && whole.tstates < search->best.tstates)))
            search->best = whole;
        explore(search, &choice, coder + 1);
    }
}

gboolean bal_choice_find(const BalTrials *trials, int max_tstates, int free_scratch, GCancellable *cancellable,
                         BalChoice *choice)
{
    Search search = {trials, cancellable, free_scratch, {.cost = G_MAXINT}};
    const BalChoice none = {.unpacker.room_count = trials->room_count, .max_tstates = max_tstates};
    explore(&search, &none, 0);
    *choice = search.best;
    return choice->members != 0;
}

int bal_choice_find_least_cap(const BalTrials *trials, GCancellable *cancellable)
{
    int missed = 0;
    int met = G_MAXINT / 2;
    while (met - missed > 1) {
        int cap = missed + (met - missed) / 2;
        BalChoice choice;
        if (bal_choice_find(trials, cap, 0, cancellable, &choice))
            met = cap;
        else
            missed = cap;
    }
    return met;
}
