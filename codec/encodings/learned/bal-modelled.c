/* The smallest two-dimensional encodings. In “modelled” every room starts afresh. In “chained” a room may name a
 * parent, which is unpacked first and leaves what it taught in scratch. */
#include "bal-codec-z80.h"
#include "bal-model.h"

/* A parent is named in a byte, and each link of a chain takes four of the 64 bytes of stack. */
enum { NO_PARENT = 255, MOST_LINKS = 8, MOST_BANKED_LINKS = 3, PARENTS_TRIED = 40, WIDEST_ROOM = 32 };

/* Bounds on the work of trying other rooms as the first. */
enum { ROOTING_CELLS = 50 * 1000, MOST_ROOTS = 8 };

/* A chain may be this much slower to save one bit. */
enum { TSTATES_PER_BIT = 4 * BAL_FRAME_TSTATES };

typedef struct {
    BalAlphabet alphabet;
    guint8 parents[BAL_MOST_ROOMS]; /* by room */
    BalModelState after[];          /* each room that may be a parent; only in “chained” */
} Learned;

static gboolean is_chained(const BalCoder *coder)
{
    return coder->encoding == &bal_chained_encoding;
}

static BalModelPass begin_pass(const BalCoder *coder, int parent)
{
    const Learned *learned = coder->learned;
    return (BalModelPass){.coder = coder,
                          .state = parent == NO_PARENT ? bal_model_start(coder) : learned->after[parent]};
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
    pass.sums = sums;
    if (is_chained(coder))
        bal_stream_put(stream, find_parent(coder, grid));
    bal_model_walk(&pass, grid->cells, NULL);
    bal_model_finish(&pass, stream);
    return TRUE;
}

static int decode(const BalCoder *coder, const guint8 *stream, guint8 *cells)
{
    BalModelPass pass = begin_pass(coder, is_chained(coder) ? *stream++ : NO_PARENT);
    pass.reader.next = stream;
    bal_model_walk(&pass, NULL, cells);
    return pass.state.tstates;
}

static void weigh(const BalCoder *coder, const BalGrid *grid, float *bits)
{
    BalModelPass pass = begin_pass(coder, find_parent(coder, grid));
    pass.weights = bits;
    bal_model_walk(&pass, grid->cells, NULL);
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

/* Appends to the tables the odds that rooms start with. */
static void store_odds(BalCoder *coder, const BalSample *sample, int count)
{
    int tallies[BAL_MODEL_ODDS][2] = {{0}};
    g_byte_array_set_size(coder->tables, coder->tables->len + count);
    for (int grid = 0; count && grid < sample->count; grid += sample->stride) {
        BalModelPass pass = begin_pass(coder, NO_PARENT);
        pass.tallies = tallies;
        bal_model_walk(&pass, sample->grids[grid].cells, NULL);
    }
    for (int i = 0; i < count; i++) {
        int halves = 2 * (tallies[i][0] + tallies[i][1]) + 2;
        int odds = (256 * (2 * tallies[i][1] + 1) + halves / 2) / halves;
        coder->tables->data[coder->tables->len - count + i] = CLAMP(odds, 2, 254);
    }
}

static void prepare(BalCoder *coder, const BalSample *sample)
{
    const BalAlphabet *alphabet = coder->learned;
    const int *knobs = alphabet->knobs.values;
    int stored = bal_model_count_stored_odds(knobs[BAL_KNOB_STORED_ODDS]);
    int asking = knobs[BAL_KNOB_ASKING_RATE];
    const struct {
        const char *name;
        int value;
    } symbols[] = {
        {"BAL_CHAINED", is_chained(coder)},
        {"BAL_ODDS_AT", (int)coder->tables->len},
        {"BAL_ODDS_BYTES", stored},
        {"BAL_ABOVE_FIRST", knobs[BAL_KNOB_ABOVE_FIRST]},
        {"BAL_FIRST_TABLE_AT", knobs[BAL_KNOB_ABOVE_FIRST] ? alphabet->below_at : 0},
        {"BAL_SECOND_TABLE_AT", knobs[BAL_KNOB_ABOVE_FIRST] ? 0 : alphabet->below_at},
        {"BAL_LOOKS_AHEAD", knobs[BAL_KNOB_LOOKS_AHEAD]},
        {"BAL_TWO_RATES", asking != knobs[BAL_KNOB_SPELLING_RATE]},
        {"BAL_ASKING_SHIFTS", asking - 1},
        {"BAL_SPELLING_SHIFTS", knobs[BAL_KNOB_SPELLING_RATE] - 1},
        {"BAL_DITHER", knobs[BAL_KNOB_DITHERS] ? (1 << asking) - 1 : 0},
        {"BAL_UNROLLED", knobs[BAL_KNOB_UNROLLED]},
        {"BAL_FAR_JUMPS", bal_model_needs_far_jumps(&alphabet->knobs)},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(symbols); i++)
        bal_symbols_set(coder->symbols, symbols[i].name, symbols[i].value);
    coder->scratch_bytes = BAL_MOST_SCRATCH;
    store_odds(coder, sample, stored);
}

static int count_bits(const BalModelPass *pass)
{
    return pass->bits - (int)g_bit_storage(pass->range);
}

/* For tuning, a chain is stood in for by rooms in order, each hanging from the latest that leaves it time. */
static gint64 measure(const BalCoder *coder, const BalSample *sample)
{
    BalModelState trunk = bal_model_start(coder);
    const BalModelState fresh = trunk;
    gint64 bits = 0;
    for (int grid = 0, links = 0; grid < sample->count; grid += sample->stride) {
        BalModelPass pass = {.coder = coder, .state = trunk};
        bal_model_walk(&pass, sample->grids[grid].cells, NULL);
        if (links && pass.state.tstates > sample->max_tstates) {
            pass = (BalModelPass){.coder = coder, .state = fresh};
            bal_model_walk(&pass, sample->grids[grid].cells, NULL);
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
    /* The knobs of bal-learning.h and then those of bal-model.h, in their order. */
    static const BalTuning tuning = {
        .least = {{BAL_ORDER_SHIFTED, 0, 0, 1, FALSE, FALSE, 2, 3, FALSE, 0, FALSE}},
        .most = {{BAL_ORDER_BY_USE, BAL_TABLE_EIGHTHS, BAL_BIASES - 1, 4, TRUE, TRUE, 5, 6, TRUE, 5, TRUE}},
        .starts = {{{BAL_ORDER_SHIFTED, BAL_TABLE_EIGHTHS, 1, 3, TRUE, TRUE, 4, 4, FALSE, 1, FALSE}},
                   {{BAL_ORDER_BY_USE, 7, 1, 3, TRUE, TRUE, 4, 5, TRUE, 3, FALSE}}},
        .knob_count = BAL_MODEL_KNOBS,
        .prepare = prepare,
        .measure = measure,
    };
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

/* Gives a room the best of the latest parents that have time for it, and offers it as a parent in turn. Returns the
 * room's bits. */
static int choose_parent(BalCoder *coder, const BalGrid *grid, GArray *offered, int max_tstates)
{
    Learned *learned = coder->learned;
    BalModelPass best = begin_pass(coder, NO_PARENT);
    Chain chain = extend_chain(NULL, grid->room);
    bal_model_walk(&best, grid->cells, NULL);
    int alone = best.state.tstates;
    learned->parents[grid->room] = NO_PARENT;

    for (int i = (int)offered->len - 1, tried = 0; i >= 0 && tried < PARENTS_TRIED; i--) {
        const Chain *parent = &g_array_index(offered, Chain, i);
        if (learned->after[parent->room].tstates + alone / 4 * 3 > max_tstates)
            continue;
        tried++;
        Chain longer = extend_chain(parent, grid->room);
        BalModelPass pass = begin_pass(coder, parent->room);
        bal_model_walk(&pass, grid->cells, NULL);
        if (pass.state.tstates + longer.look_up_tstates <= max_tstates &&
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
    return count_bits(&best);
}

/* Takes the grids in order, from `root` round to the one before it. Returns their bits. */
static gint64 choose_parents(BalCoder *coder, const BalGrid *grids, int count, int root, GCancellable *cancellable)
{
    g_autoptr(GArray) offered = g_array_new(FALSE, FALSE, sizeof(Chain));
    int max_tstates = coder->shape.max_tstates ? coder->shape.max_tstates : BAL_PATIENCE_TSTATES;
    gint64 bits = 0;
    for (int i = 0; i < count && !g_cancellable_is_cancelled(cancellable); i++)
        if (grids[(root + i) % count].room >= 0)
            bits += choose_parent(coder, &grids[(root + i) % count], offered, max_tstates);
    return bits;
}

static void train_chained(BalCoder *coder, const BalGrid *grids, int count, GCancellable *cancellable)
{
    train_modelled(coder, grids, count, cancellable);
    int roots = MIN(ROOTING_CELLS / (count * bal_shape_count_cells(&coder->shape)), MIN(count, MOST_ROOTS));
    int best = 0;
    gint64 least = G_MAXINT64;
    for (int i = 0; roots > 1 && i < roots; i++) {
        gint64 bits = choose_parents(coder, grids, count, i * count / roots, cancellable);
        best = bits < least ? i * count / roots : best;
        least = MIN(least, bits);
    }
    choose_parents(coder, grids, count, best, cancellable);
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
