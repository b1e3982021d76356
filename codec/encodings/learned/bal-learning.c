/* Learning has two stages. Counting, over the whole game, votes for each tile's usual neighbours. A decoder also
 * remembers what its own room has shown, so the votes favour the cells that are news: a table that only repeats that
 * memory is wasted bytes.
 *
 * Tuning then climbs, one knob at a time, by really packing a sample. A knob changes the rooms, the tables and the
 * decoder's code at once, so no formula foretells it. Work is bounded by counts and never by the clock, so that a
 * project always packs to the same bytes. */
#include "bal-learning.h"

#include <string.h>

enum { NUMBERS = BAL_TILE_NUMBERS, SAMPLE_CELLS = 32 * 1024, NEWS_WEIGHT = 16, LOOK_UP_ALLOWANCE = 200 };

/* Bounds on the work of refining the tables. */
enum { FOLLOWERS = 4, REFINING_CELLS = 500 * 1000, MOST_REFINEMENTS = 100 };

/* How much a cell counts that the room itself has already taught; a cell that is news counts NEWS_WEIGHT. */
static const int known_weights[BAL_BIASES] = {1, 3, 8};

typedef struct {
    guint8 right[NUMBERS], below[NUMBERS];
} Neighbours;

/* By tile number. */
typedef struct {
    int uses[NUMBERS];
    int surprises[NUMBERS]; /* the times that no guess names it */
    int commonest;
    Neighbours neighbours[BAL_BIASES];
} Lore;

typedef struct {
    guint8 tile, left, above;
    guint8 is_news; /* no earlier cell of its room suggests it */
} Sighting;

static void sight_room(const BalShape *shape, const BalGrid *grid, int outside, Sighting *sightings)
{
    guint8 right[NUMBERS];
    guint8 below[NUMBERS];
    guint8 within[NUMBERS];
    memset(right, outside, NUMBERS);
    memset(below, outside, NUMBERS);
    memset(within, outside, NUMBERS);
    for (int cell = 0; cell < bal_shape_count_cells(shape); cell++) {
        guint8 tile = grid->cells[cell];
        guint8 left = cell % shape->width ? grid->cells[cell - 1] : outside;
        guint8 above = cell >= shape->width ? grid->cells[cell - shape->width] : outside;
        guint8 pair = bal_rotate_right(left, 4) + above;
        sightings[cell] =
            (Sighting){tile, left, above, tile != right[left] && tile != below[above] && tile != within[pair]};
        right[left] = below[above] = within[pair] = tile;
    }
}

/* Chooses one table, favouring the cells that the other leaves unexplained. */
static void choose_neighbours(Neighbours *neighbours, gboolean below, gboolean has_other, int known_weight,
                              const Sighting *sightings, int count)
{
    g_autofree int *votes = g_new0(int, NUMBERS *NUMBERS);
    guint8 *table = below ? neighbours->below : neighbours->right;
    for (const Sighting *seen = sightings; seen < sightings + count; seen++) {
        int from = below ? seen->above : seen->left;
        int other = below ? neighbours->right[seen->left] : neighbours->below[seen->above];
        int *tally = &votes[from * NUMBERS];
        tally[seen->tile] += seen->is_news && !(has_other && other == seen->tile) ? NEWS_WEIGHT : known_weight;
        if (tally[seen->tile] > tally[table[from]])
            table[from] = seen->tile;
    }
}

static Lore *learn(const BalShape *shape, const BalGrid *grids, int count, GCancellable *cancellable)
{
    Lore *lore = g_new0(Lore, 1);
    int cells = bal_shape_count_cells(shape);
    for (int grid = 0; grid < count; grid++)
        for (int cell = 0; cell < cells; cell++)
            if (++lore->uses[grids[grid].cells[cell]] > lore->uses[lore->commonest])
                lore->commonest = grids[grid].cells[cell];

    g_autofree Sighting *sightings = g_new0(Sighting, count * cells);
    for (int grid = 0; grid < count; grid++)
        sight_room(shape, &grids[grid], lore->commonest, sightings + grid * cells);
    for (int bias = 0; bias < BAL_BIASES; bias++) {
        memset(&lore->neighbours[bias], lore->commonest, sizeof(Neighbours));
        /* Each table is best for what the other misses, so they take turns. */
        for (int round = 0; round < 4 && !g_cancellable_is_cancelled(cancellable); round++)
            choose_neighbours(&lore->neighbours[bias], round % 2 == 0, round > 0, known_weights[bias], sightings,
                              count * cells);
    }

    const Neighbours *usual = &lore->neighbours[1];
    for (const Sighting *seen = sightings; seen < sightings + count * cells; seen++)
        lore->surprises[seen->tile] +=
            seen->is_news && seen->tile != usual->right[seen->left] && seen->tile != usual->below[seen->above];
    lore->surprises[lore->commonest] = G_MAXINT;
    return lore;
}

/* Numbers the shortest stretch that holds every used tile. It may wrap, as from an empty cell's 255 to tile 0. */
static void number_stretch(BalAlphabet *alphabet, const Lore *lore)
{
    int first = 0;
    alphabet->count = G_MAXINT;
    for (int start = 0; start < NUMBERS; start++) {
        if (start > 0 && !lore->uses[start])
            continue;
        int length = NUMBERS;
        while (!lore->uses[(start + length - 1) % NUMBERS])
            length--;
        if (length + (first == 0) < alphabet->count || start == 0) {
            first = start;
            alphabet->count = length;
        }
    }
    for (int symbol = 0; symbol < alphabet->count; symbol++)
        alphabet->tiles[symbol] = (guint8)(first + symbol);
}

static void number_used_tiles(BalAlphabet *alphabet, const Lore *lore, gboolean by_use)
{
    alphabet->count = 0;
    for (int tile = 0; tile < NUMBERS; tile++) {
        if (!lore->uses[tile])
            continue;
        int place = alphabet->count++;
        for (; by_use && place > 0 && lore->surprises[alphabet->tiles[place - 1]] < lore->surprises[tile]; place--)
            alphabet->tiles[place] = alphabet->tiles[place - 1];
        alphabet->tiles[place] = tile;
    }
}

/* The tables are the right-hand neighbours, the lower ones, and each symbol's tile. With that last table to run into,
 * the first two may stop short of the rare symbols. */
static void set_alphabet(BalCoder *coder, const Lore *lore, const BalKnobs *knobs)
{
    BalAlphabet *alphabet = coder->learned;
    BalOrder order = knobs->values[BAL_KNOB_ORDER];
    gboolean renumbered = order != BAL_ORDER_SHIFTED;
    alphabet->knobs = *knobs;
    if (renumbered)
        number_used_tiles(alphabet, lore, order == BAL_ORDER_BY_USE);
    else
        number_stretch(alphabet, lore);
    memset(alphabet->symbols, alphabet->count - 1, NUMBERS);
    for (int symbol = 0; symbol < alphabet->count; symbol++)
        alphabet->symbols[alphabet->tiles[symbol]] = symbol;
    alphabet->bits = (int)g_bit_storage(alphabet->count - 1);
    alphabet->commonest = alphabet->symbols[lore->commonest];
    alphabet->output_tstates = !renumbered && alphabet->tiles[0] ? 7 : 0;
    int eighths = renumbered ? knobs->values[BAL_KNOB_TABLE_EIGHTHS] : BAL_TABLE_EIGHTHS;
    alphabet->below_at = alphabet->count * eighths / BAL_TABLE_EIGHTHS;

    const Neighbours *usual = &lore->neighbours[knobs->values[BAL_KNOB_BIAS]];
    g_byte_array_set_size(coder->tables, 2 * alphabet->below_at);
    for (int symbol = 0; symbol < alphabet->below_at; symbol++) {
        coder->tables->data[symbol] = alphabet->symbols[usual->right[alphabet->tiles[symbol]]];
        coder->tables->data[alphabet->below_at + symbol] = alphabet->symbols[usual->below[alphabet->tiles[symbol]]];
    }
    if (renumbered)
        g_byte_array_append(coder->tables, alphabet->tiles, alphabet->count);

    bal_symbols_set(coder->symbols, "BAL_BELOW_AT", alphabet->below_at);
    bal_symbols_set(coder->symbols, "BAL_TILES_AT", 2 * alphabet->below_at);
    bal_symbols_set(coder->symbols, "BAL_RENUMBERED", renumbered);
    bal_symbols_set(coder->symbols, "BAL_FIRST_TILE", renumbered ? 0 : alphabet->tiles[0]);
    bal_symbols_set(coder->symbols, "BAL_COMMONEST", alphabet->commonest);
    bal_symbols_set(coder->symbols, "BAL_MARKER", NUMBERS >> alphabet->bits);
    bal_symbols_set(coder->symbols, "BAL_ROTATION", knobs->values[BAL_KNOB_ROTATION]);
}

typedef struct {
    BalCoder *coder;
    const BalTuning *tuning;
    Lore *lore;
    BalSample sample;
    GCancellable *cancellable;
} Tuner;

typedef struct {
    BalKnobs knobs;
    gint64 bits;
} Setting;

static void prepare(const Tuner *tuner, const BalKnobs *knobs)
{
    set_alphabet(tuner->coder, tuner->lore, knobs);
    tuner->tuning->prepare(tuner->coder, &tuner->sample);
}

/* Adopts `knobs` if the whole is then smaller: rooms, tables, code and counted scratch. */
static gboolean improves(const Tuner *tuner, const BalKnobs *knobs, Setting *best)
{
    if (g_cancellable_is_cancelled(tuner->cancellable))
        return FALSE;
    const BalCoder *coder = tuner->coder;
    const BalSample *sample = &tuner->sample;
    prepare(tuner, knobs);
    int fixed = (int)coder->tables->len + MAX(coder->scratch_bytes - coder->shape.free_scratch, 0) +
                bal_routine_expand(coder->encoding->pieces[0].routine, coder->symbols, "", NULL);
    int sampled = (sample->count + sample->stride - 1) / sample->stride;
    gint64 bits = tuner->tuning->measure(coder, sample) * sample->count / sampled + 8 * fixed;
    if (bits >= best->bits)
        return FALSE;
    *best = (Setting){*knobs, bits};
    return TRUE;
}

/* Turns a knob one way for as long as that helps. */
static gboolean turn(const Tuner *tuner, Setting *best, int knob, int step)
{
    for (gboolean helped = FALSE;; helped = TRUE) {
        BalKnobs knobs = best->knobs;
        knobs.values[knob] += step;
        if (knobs.values[knob] < tuner->tuning->least.values[knob] ||
            knobs.values[knob] > tuner->tuning->most.values[knob] || !improves(tuner, &knobs, best))
            return helped;
    }
}

static void turn_each(const Tuner *tuner, Setting *best)
{
    for (int knob = tuner->tuning->knob_count - 1; knob >= 0; knob--)
        if (!turn(tuner, best, knob, 1))
            turn(tuner, best, knob, -1);
}

/* Returns the tile with the highest count and clears that; -1 once all are clear. */
static int take_highest(int counts[NUMBERS])
{
    int highest = 0;
    for (int tile = 1; tile < NUMBERS; tile++)
        highest = counts[tile] > counts[highest] ? tile : highest;
    int count = counts[highest];
    counts[highest] = 0;
    return count > 0 ? highest : -1;
}

/* The tiles that most often follow `from` on one side, most first. Returns how many. */
static int list_followers(const Tuner *tuner, int from, gboolean below, int followers[FOLLOWERS])
{
    const BalShape *shape = &tuner->coder->shape;
    int step = below ? shape->width : 1;
    int votes[NUMBERS] = {0};
    for (int grid = 0; grid < tuner->sample.count; grid += tuner->sample.stride) {
        const guint8 *cells = tuner->sample.grids[grid].cells;
        for (int cell = step; cell < bal_shape_count_cells(shape); cell++)
            votes[cells[cell]] += cells[cell - step] == from;
    }
    int count = 0;
    while (count < FOLLOWERS && (followers[count] = take_highest(votes)) >= 0)
        count++;
    return count;
}

/* Votes only estimate what an entry is worth, so those of the commonest tiles are put to the test. */
static void refine_tables(const Tuner *tuner, Setting *best)
{
    const BalKnobs knobs = best->knobs;
    Neighbours *usual = &tuner->lore->neighbours[knobs.values[BAL_KNOB_BIAS]];
    int uses[NUMBERS];
    memcpy(uses, tuner->lore->uses, sizeof uses);
    int sampled_cells = tuner->sample.count * bal_shape_count_cells(&tuner->coder->shape) / tuner->sample.stride;
    int tries = MIN(REFINING_CELLS / sampled_cells, MOST_REFINEMENTS);

    for (int from = take_highest(uses); from >= 0 && tries > 0; from = take_highest(uses))
        for (int below = FALSE; below <= TRUE; below++) {
            guint8 *entry = below ? &usual->below[from] : &usual->right[from];
            int followers[FOLLOWERS];
            for (int i = list_followers(tuner, from, below, followers) - 1, voted = *entry; i >= 0; i--) {
                guint8 kept = *entry;
                *entry = followers[i];
                tries -= followers[i] != voted;
                if (followers[i] == voted || !improves(tuner, &knobs, best))
                    *entry = kept;
            }
        }
}

void bal_coder_tune(BalCoder *coder, const BalTuning *tuning, const BalGrid *grids, int count,
                    GCancellable *cancellable)
{
    const BalShape *shape = &coder->shape;
    g_autofree Lore *lore = learn(shape, grids, count, cancellable);
    const BalSample sample = {grids, count, (count * bal_shape_count_cells(shape) - 1) / SAMPLE_CELLS + 1,
                              (shape->max_tstates ? shape->max_tstates : BAL_PATIENCE_TSTATES) - LOOK_UP_ALLOWANCE};
    const Tuner tuner = {coder, tuning, lore, sample, cancellable};

    /* A climb stops at the first summit, so it is made from two far-apart starts. */
    Setting best = {tuning->starts[0], G_MAXINT64};
    for (gsize start = 0; start < G_N_ELEMENTS(tuning->starts); start++) {
        Setting found = {tuning->starts[start], G_MAXINT64};
        improves(&tuner, &tuning->starts[start], &found);
        turn_each(&tuner, &found);
        best = found.bits < best.bits ? found : best;
    }
    refine_tables(&tuner, &best);
    turn_each(&tuner, &best);
    prepare(&tuner, &best.knobs);
}
