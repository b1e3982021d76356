/* The range-coded encodings. In “modelled” and “quick” every room starts afresh. In their chained forms a room may name
 * a parent, which is unpacked first and leaves what it taught in scratch. */
#include "bal-codec-z80.h"
#include "bal-model.h"

#include <string.h>

/* A parent is named in a byte, and each link of a chain takes four of the 64 bytes of stack. */
enum { NO_PARENT = 255, MOST_LINKS = 8, MOST_BANKED_LINKS = 3, PARENTS_TRIED = 40, WIDEST_ROOM = 32 };

/* Bounds on the work of trying other rooms as the first. */
enum { ROOTING_CELLS = 50 * 1000, MOST_ROOTS = 8 };

/* A chain may be this much slower to save one bit. */
enum { TSTATES_PER_BIT = 4 * BAL_FRAME_TSTATES };

typedef struct {
    BalAlphabet alphabet;
    BalModelState fresh;            /* as a room with no parent finds it */
    guint8 parents[BAL_MOST_ROOMS]; /* by room */
    BalModelState after[];          /* each room that may be a parent; only in chains */
} Learned;

static gboolean is_chained(const BalCoder *coder)
{
    return coder->encoding->get_parent != NULL;
}

static const BalModel *get_model(const BalCoder *coder)
{
    return coder->encoding->pieces[0].routine == &bal_z80_quick ? &bal_quick_model : &bal_thorough_model;
}

static void walk(BalModelPass *pass, const guint8 *tiles, guint8 *unpacked)
{
    get_model(pass->coder)->walk(pass, tiles, unpacked);
}

static BalModelPass begin_pass(const BalCoder *coder, int parent)
{
    const Learned *learned = coder->learned;
    return (BalModelPass){.coder = coder, .state = parent == NO_PARENT ? learned->fresh : learned->after[parent]};
}

static int find_parent(const BalCoder *coder, const BalGrid *grid)
{
    const Learned *learned = coder->learned;
    return is_chained(coder) && grid->room >= 0 ? learned->parents[grid->room] : NO_PARENT;
}

static gboolean encode(const BalCoder *coder, const BalGrid *grid, GByteArray *stream, GError **error)
{
    g_autoptr(GArray) sums = g_array_new(FALSE, TRUE, sizeof(int));
    BalModelPass pass = begin_pass(coder, find_parent(coder, grid));
    pass.range.sums = sums;
    if (is_chained(coder))
        bal_stream_put(stream, find_parent(coder, grid));
    walk(&pass, grid->cells, NULL);
    bal_range_finish(&pass.range, stream);
    return TRUE;
}

static int decode(const BalCoder *coder, const guint8 *stream, guint8 *cells)
{
    BalModelPass pass = begin_pass(coder, is_chained(coder) ? *stream++ : NO_PARENT);
    BalBitReader reader = {.next = stream};
    pass.range.reader = &reader;
    walk(&pass, NULL, cells);
    return pass.state.tstates;
}

static void weigh(const BalCoder *coder, const BalGrid *grid, float *bits)
{
    BalModelPass pass = begin_pass(coder, find_parent(coder, grid));
    pass.weights = bits;
    walk(&pass, grid->cells, NULL);
}

/* Each link takes stack, and more of it where it also keeps a bank. */
static int count_most_links(const BalCoder *coder)
{
    return coder->shape.is_banked ? MOST_BANKED_LINKS : MOST_LINKS;
}

static int get_parent(const guint8 *stream)
{
    return *stream == NO_PARENT ? -1 : *stream;
}

/* Appends to the tables the odds that rooms start with, and sets out scratch as they find it. */
static void store_odds(BalCoder *coder, const BalSample *sample, const BalStoredOdds *stored)
{
    Learned *learned = coder->learned;
    BalModelState *fresh = &learned->fresh;
    fresh->tstates = 29 + 21 * coder->scratch_bytes + (stored->count ? 22 + 21 * stored->count : 0);
    memset(fresh->bytes, learned->alphabet.commonest, stored->first);
    memset(fresh->bytes + stored->first, BAL_EVEN_ODDS, BAL_MOST_SCRATCH - stored->first);

    int tallies[BAL_MOST_SCRATCH][2] = {{0}};
    for (int grid = 0; stored->count && grid < sample->count; grid += sample->stride) {
        BalModelPass pass = begin_pass(coder, NO_PARENT);
        pass.tallies = tallies;
        walk(&pass, sample->grids[grid].cells, NULL);
    }
    for (int place = stored->at; place < stored->at + stored->count; place++) {
        int halves = 2 * (tallies[place][0] + tallies[place][1]) + 2;
        int odds = (256 * (2 * tallies[place][1] + 1) + halves / 2) / halves;
        fresh->bytes[place] = CLAMP(odds, BAL_LEAST_ODDS, 254);
    }
    g_byte_array_append(coder->tables, fresh->bytes + stored->at, stored->count);
}

static void prepare(BalCoder *coder, const BalSample *sample)
{
    const BalAlphabet *alphabet = coder->learned;
    gboolean above_first = alphabet->knobs.values[BAL_KNOB_ABOVE_FIRST];
    BalStoredOdds stored;
    get_model(coder)->prepare(coder, &stored);
    bal_symbols_set(coder->symbols, "BAL_CHAINED", is_chained(coder));
    bal_symbols_set(coder->symbols, "BAL_ODDS_AT", (int)coder->tables->len);
    bal_symbols_set(coder->symbols, "BAL_ODDS_BYTES", stored.count);
    bal_symbols_set(coder->symbols, "BAL_ABOVE_FIRST", above_first);
    bal_symbols_set(coder->symbols, "BAL_FIRST_TABLE_AT", above_first ? alphabet->below_at : 0);
    bal_symbols_set(coder->symbols, "BAL_SECOND_TABLE_AT", above_first ? 0 : alphabet->below_at);
    bal_symbols_set(coder->symbols, "BAL_LOOKS_AHEAD", alphabet->knobs.values[BAL_KNOB_LOOKS_AHEAD]);
    store_odds(coder, sample, &stored);
}

static int count_bits(const BalModelPass *pass)
{
    return pass->range.bits - (int)g_bit_storage(pass->range.width);
}

/* For tuning, a chain is stood in for by rooms in order, each hanging from the latest that leaves it time. */
static gint64 measure(const BalCoder *coder, const BalSample *sample)
{
    const Learned *learned = coder->learned;
    BalModelState trunk = learned->fresh;
    gint64 bits = 0;
    for (int grid = 0, links = 0; grid < sample->count; grid += sample->stride) {
        BalModelPass pass = {.coder = coder, .state = trunk};
        walk(&pass, sample->grids[grid].cells, NULL);
        if (links && pass.state.tstates > sample->max_tstates) {
            pass = begin_pass(coder, NO_PARENT);
            walk(&pass, sample->grids[grid].cells, NULL);
        } else if (is_chained(coder) && links < count_most_links(coder) &&
                   pass.state.tstates / (links + 1) * (links + 2) < sample->max_tstates) {
            trunk = pass.state;
            links++;
        }
        bits += bal_sample_charge(sample, count_bits(&pass), pass.state.tstates);
    }
    return bits;
}

static void train_modelled(BalCoder *coder, const BalGrid *grids, int count, GCancellable *cancellable)
{
    const BalModel *model = get_model(coder);
    const BalTuning tuning = {model->least,      model->most, {model->starts[0], model->starts[1]},
                              model->knob_count, prepare,     measure};
    g_assert(coder->shape.width <= WIDEST_ROOM);
    coder->learned = g_malloc0(sizeof(Learned) + (is_chained(coder) ? NO_PARENT * sizeof(BalModelState) : 0));
    bal_coder_tune(coder, &tuning, grids, count, cancellable);
}

/* What a room's chain amounts to. */
typedef struct {
    int room, links;
    int look_up_tstates; /* at worst, whichever index is chosen */
} Chain;

static Chain extend_chain(const Chain *parent, int room)
{
    return (Chain){room, parent ? parent->links + 1 : 0,
                   (parent ? parent->look_up_tstates : 0) + 200 + 37 * MIN(room, 256)};
}

/* A way to choose every room's parent, and what it comes to. */
typedef struct {
    int root, max_tstates;
    int bits, slowest;
} Forest;

/* Gives a room the best of the latest parents that have time for it, and offers it as a parent in turn. */
static void choose_parent(BalCoder *coder, const BalGrid *grid, GArray *offered, Forest *forest)
{
    Learned *learned = coder->learned;
    BalModelPass best = begin_pass(coder, NO_PARENT);
    Chain chain = extend_chain(NULL, grid->room);
    walk(&best, grid->cells, NULL);
    int alone = best.state.tstates;
    learned->parents[grid->room] = NO_PARENT;

    for (int i = (int)offered->len - 1, tried = 0; i >= 0 && tried < PARENTS_TRIED; i--) {
        const Chain *parent = &g_array_index(offered, Chain, i);
        if (learned->after[parent->room].tstates + alone / 4 * 3 > forest->max_tstates)
            continue;
        tried++;
        Chain longer = extend_chain(parent, grid->room);
        BalModelPass pass = begin_pass(coder, parent->room);
        walk(&pass, grid->cells, NULL);
        if (pass.state.tstates + longer.look_up_tstates <= forest->max_tstates &&
            (gint64)(count_bits(&best) - count_bits(&pass)) * TSTATES_PER_BIT >
                pass.state.tstates - best.state.tstates) {
            best = pass;
            chain = longer;
            learned->parents[grid->room] = parent->room;
        }
    }
    if (grid->room < NO_PARENT && chain.links < count_most_links(coder) &&
        (!grid->pin || grid->pin == coder->encoding)) {
        learned->after[grid->room] = best.state;
        g_array_append_val(offered, chain);
    }
    forest->bits += count_bits(&best);
    forest->slowest = MAX(forest->slowest, best.state.tstates);
}

/* Takes the grids in order, from `root` round to the one before it. */
static Forest choose_parents(BalCoder *coder, const BalGrid *grids, int count, int root, int max_tstates,
                             GCancellable *cancellable)
{
    g_autoptr(GArray) offered = g_array_new(FALSE, FALSE, sizeof(Chain));
    Forest forest = {.root = root, .max_tstates = max_tstates};
    for (int i = 0; i < count && !g_cancellable_is_cancelled(cancellable); i++)
        if (grids[(root + i) % count].room >= 0)
            choose_parent(coder, &grids[(root + i) % count], offered, &forest);
    return forest;
}

static int count_bits_with_wait(const Forest *forest)
{
    return forest->bits + 8 * bal_price_wait(forest->bits / 8, forest->slowest);
}

static void train_chained(BalCoder *coder, const BalGrid *grids, int count, GCancellable *cancellable)
{
    train_modelled(coder, grids, count, cancellable);
    int cap = coder->shape.max_tstates;
    Forest best = choose_parents(coder, grids, count, 0, cap ? cap : BAL_PATIENCE_TSTATES, cancellable);
    Forest last = best;
    while (!cap && last.max_tstates == best.max_tstates && best.slowest <= best.max_tstates && best.slowest > 0) {
        last = choose_parents(coder, grids, count, 0, best.slowest / 2, cancellable);
        best = count_bits_with_wait(&last) < count_bits_with_wait(&best) ? last : best;
    }
    int roots = MIN(ROOTING_CELLS / (count * bal_shape_count_cells(&coder->shape)), MIN(count, MOST_ROOTS));
    for (int i = 1; i < roots; i++) {
        last = choose_parents(coder, grids, count, i * count / roots, best.max_tstates, cancellable);
        best = last.bits < best.bits ? last : best;
    }
    if (last.root != best.root || last.max_tstates != best.max_tstates)
        choose_parents(coder, grids, count, best.root, best.max_tstates, cancellable);
}

const BalEncoding bal_modelled_encoding = {
    .name = "modelled",
    .learns = TRUE,
    .pieces = {{&bal_z80_modelled, NULL}},
    .train = train_modelled,
    .encode = encode,
    .decode = decode,
    .weigh = weigh,
};

const BalEncoding bal_chained_encoding = {
    .name = "chained",
    .learns = TRUE,
    .pieces = {{&bal_z80_modelled, NULL}},
    .train = train_chained,
    .encode = encode,
    .decode = decode,
    .weigh = weigh,
    .get_parent = get_parent,
};

const BalEncoding bal_quick_encoding = {
    .name = "quick",
    .learns = TRUE,
    .weighs_scratch = TRUE,
    .pieces = {{&bal_z80_quick, NULL}},
    .train = train_modelled,
    .encode = encode,
    .decode = decode,
    .weigh = weigh,
};

const BalEncoding bal_quick_chained_encoding = {
    .name = "quick-chained",
    .learns = TRUE,
    .weighs_scratch = TRUE,
    .pieces = {{&bal_z80_quick, NULL}},
    .train = train_chained,
    .encode = encode,
    .decode = decode,
    .weigh = weigh,
    .get_parent = get_parent,
};
