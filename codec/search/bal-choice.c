/* Branch and bound over the sets. */
#include "bal-choice.h"

enum { MOST_IN_A_BYTE = 255 };

int bal_choice_count_tstates(const BalCoderSet *choice, const BalTrials *trials, int room, int coder)
{
    const BalLayouts *layouts = trials->layouts;
    int grid = layouts->grid_of[room];
    int tstates = bal_trials_at(trials, grid, coder)->tstates;
    if (choice->unpacker.compact && layouts->grids[grid].room != room)
        tstates += bal_unpacker_count_look_up(&choice->unpacker, room, TRUE);
    for (; grid >= 0; grid = bal_trials_at(trials, grid, coder)->parent)
        tstates +=
            bal_unpacker_count_look_up(&choice->unpacker, layouts->grids[grid].room, FALSE) + choice->lead_in[coder];
    return tstates;
}

typedef struct {
    int coder; /* or -1 */
    int bytes, tstates;
} Pick;

static inline Pick try_pick(const BalCoderSet *choice, const BalTrials *trials, int grid, int coder)
{
    const BalTrial *trial = bal_trials_at(trials, grid, coder);
    /* Only the compact index takes longer for a later room. */
    int tstates = choice->unpacker.compact
                      ? bal_choice_count_tstates(choice, trials, trials->layouts->grids[grid].room, coder)
                      : trial->tstates + trial->links * (choice->look_up + choice->lead_in[coder]);
    return (Pick){!choice->max_tstates || tstates <= choice->max_tstates ? coder : -1, trial->bytes, tstates};
}

/* A bound on the cost may ignore that parents have no choice. */
static inline Pick pick(const BalCoderSet *choice, const BalTrials *trials, int grid, gboolean is_bound)
{
    const BalRanking *ranking = &trials->rankings[grid];
    if (ranking->parent_in & choice->members && !is_bound)
        return try_pick(choice, trials, grid, g_bit_nth_lsf(ranking->parent_in & choice->members, -1));

    Pick best = {-1, G_MAXINT, G_MAXINT};
    for (const guint8 *coder = ranking->coders; coder < ranking->coders + ranking->count; coder++) {
        if (!(choice->members >> *coder & 1))
            continue;
        Pick next = try_pick(choice, trials, grid, *coder);
        if (next.bytes > best.bytes)
            break;
        if (next.coder >= 0 && next.tstates < best.tstates)
            best = next;
    }
    return best;
}

int bal_choice_pick(const BalCoderSet *choice, const BalTrials *trials, int grid)
{
    return pick(choice, trials, grid, FALSE).coder;
}

/* Adds the grids to the choice's cost and time. FALSE where one has no encoding, or the cost passes `most`. */
static gboolean add_grids(BalCoderSet *choice, const BalTrials *trials, gboolean is_bound, int most)
{
    for (int grid = 0; grid < trials->layouts->count; grid++) {
        Pick picked = pick(choice, trials, grid, is_bound);
        if (picked.coder < 0 || choice->cost + picked.bytes > most)
            return FALSE;
        choice->cost += picked.bytes;
        choice->tstates += picked.tstates;
        choice->slowest = MAX(choice->slowest, picked.tstates);
    }
    return TRUE;
}

typedef struct {
    const BalTrials *trials;
    GCancellable *cancellable;
    int order[BAL_MAX_ENCODINGS]; /* of the coders */
    BalCoderSet best;
} Search;

static void offer(Search *search, const BalCoderSet *choice)
{
    if (choice->cost < search->best.cost ||
        (choice->cost == search->best.cost && choice->tstates < search->best.tstates))
        search->best = *choice;
}

/* A set with one more coder, costed without its grids. */
static BalCoderSet extend(const Search *search, const BalCoderSet *smaller, int coder)
{
    const GPtrArray *coders = search->trials->coders;
    BalCoderSet choice = *smaller;
    choice.members |= 1U << coder;
    bal_unpacker_add(&choice.unpacker, coders->pdata[coder]);
    choice.look_up = bal_unpacker_count_look_up(&choice.unpacker, 0, FALSE);
    for (guint i = 0; i < coders->len; i++)
        choice.lead_in[i] = bal_unpacker_count_lead_in(&choice.unpacker, coders->pdata[i]);
    int scratch = bal_unpacker_count_scratch(&choice.unpacker) - choice.free_scratch;
    choice.cost = bal_unpacker_count_bytes(&choice.unpacker) + MAX(scratch, 0);
    return choice;
}

/* Tries one coder alone behind the compact index. */
static void try_compact(Search *search, const BalCoderSet *none, int coder)
{
    const BalLayouts *layouts = search->trials->layouts;
    int rooms = layouts->request->room_count;
    if (rooms == 1 || none->unpacker.is_banked || rooms > MOST_IN_A_BYTE + 1)
        return;
    BalCoderSet choice = *none;
    choice.unpacker.compact = TRUE;
    choice.unpacker.has_twins = layouts->count < rooms;
    choice = extend(search, &choice, coder);

    for (int room = 0; room < rooms; room++) {
        const BalTrial *trial = bal_trials_at(search->trials, layouts->grid_of[room], coder);
        if (!trial->stream || trial->bytes > MOST_IN_A_BYTE)
            return;
        int tstates = bal_choice_count_tstates(&choice, search->trials, room, coder);
        if (choice.max_tstates && tstates > choice.max_tstates)
            return;
        gboolean is_twin = layouts->grids[layouts->grid_of[room]].room != room;
        choice.cost += is_twin ? 1 : bal_unpacker_pad(&choice.unpacker, trial->bytes);
        choice.tstates += is_twin ? 0 : tstates;
        choice.slowest = MAX(choice.slowest, tstates);
    }
    offer(search, &choice);
}

/* A coder that no grid takes now is not taken in any larger set either. */
static gboolean is_taken(const BalCoderSet *choice, const BalTrials *trials, int coder)
{
    for (int grid = 0; grid < trials->layouts->count; grid++)
        if (pick(choice, trials, grid, TRUE).coder == coder)
            return TRUE;
    return FALSE;
}

/* Tries every set made of `smaller` and coders from place `first` on in the order. */
static void explore(Search *search, const BalCoderSet *smaller, int first)
{
    int count = (int)search->trials->coders->len;
    for (int place = first; place < count && !g_cancellable_is_cancelled(search->cancellable); place++) {
        BalCoderSet choice = extend(search, smaller, search->order[place]);
        if (!is_taken(&choice, search->trials, search->order[place]))
            continue;

        /* No set below this one does better than getting all the later coders for nothing. */
        BalCoderSet bound = choice;
        for (int later = place + 1; later < count; later++)
            bound.members |= 1U << search->order[later];
        if (!add_grids(&bound, search->trials, TRUE, search->best.cost))
            continue;

        BalCoderSet whole = choice;
        if (add_grids(&whole, search->trials, FALSE, search->best.cost))
            offer(search, &whole);
        explore(search, &choice, place + 1);
    }
}

/* The strongest come first, so that the bound bites as soon as they are passed over. */
static void order_coders(Search *search)
{
    const BalTrials *trials = search->trials;
    gint64 bytes[BAL_MAX_ENCODINGS] = {0};
    for (int coder = 0; coder < (int)trials->coders->len; coder++) {
        for (int grid = 0; grid < trials->layouts->count; grid++) {
            const BalTrial *trial = bal_trials_at(trials, grid, coder);
            bytes[coder] += trial->stream ? trial->bytes : bal_shape_count_cells(&trials->layouts->request->shape);
        }
        int place = coder;
        for (; place > 0 && bytes[search->order[place - 1]] > bytes[coder]; place--)
            search->order[place] = search->order[place - 1];
        search->order[place] = coder;
    }
}

gboolean bal_choice_find(const BalTrials *trials, int max_tstates, int free_scratch, GCancellable *cancellable,
                         BalCoderSet *choice)
{
    Search search = {.trials = trials, .cancellable = cancellable, .best.cost = G_MAXINT};
    const BalPackRequest *request = trials->layouts->request;
    const BalCoderSet none = {.unpacker = {.room_count = request->room_count, .is_banked = request->shape.is_banked},
                              .max_tstates = max_tstates,
                              .free_scratch = free_scratch};
    order_coders(&search);
    for (int coder = 0; coder < (int)trials->coders->len; coder++)
        try_compact(&search, &none, coder);
    explore(&search, &none, 0);
    *choice = search.best;
    return choice->members != 0;
}

void bal_choice_hasten(const BalTrials *trials, GCancellable *cancellable, BalCoderSet *choice)
{
    int bytes = choice->cost;
    int least = bytes + bal_price_wait(bytes, choice->slowest);
    BalCoderSet next = *choice;
    /* A tighter cap never costs less, so there is no use in going on once the bytes alone are too many. */
    while (next.slowest > BAL_FRAME_TSTATES && next.cost < least &&
           bal_choice_find(trials, next.slowest / 4 * 3, next.free_scratch, cancellable, &next)) {
        int priced = next.cost + bal_price_wait(bytes, next.slowest);
        if (priced < least) {
            least = priced;
            *choice = next;
        }
    }
}

int bal_choice_find_least_cap(const BalTrials *trials, GCancellable *cancellable)
{
    /* Each grid's fastest routine gives a floor, and only the lead-in can add to it. */
    int floor = 0;
    for (int grid = 0; grid < trials->layouts->count; grid++) {
        int fastest = G_MAXINT;
        for (int coder = 0; coder < (int)trials->coders->len; coder++) {
            const BalTrial *trial = bal_trials_at(trials, grid, coder);
            const BalCoder *used = trials->coders->pdata[coder];
            if (trial->stream)
                fastest = MIN(fastest, trial->tstates + bal_unpacker_count_lead_in(&(BalUnpacker){0}, used));
        }
        floor = MAX(floor, fastest);
    }
    for (gint64 hundredths = (gint64)floor * 100 / BAL_FRAME_TSTATES + 1;; hundredths++) {
        BalCoderSet choice;
        int cap = (int)(hundredths * BAL_FRAME_TSTATES / 100);
        if (bal_choice_find(trials, cap, 0, cancellable, &choice) || g_cancellable_is_cancelled(cancellable))
            return cap;
    }
}
