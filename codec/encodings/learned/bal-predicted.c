/* The fast two-dimensional encoding: runs of right guesses, and a few bits to correct each wrong one. */
#include "bal-bits.h"
#include "bal-codec-z80.h"
#include "bal-learning.h"

enum { KNOB_LOW_BITS = BAL_OWN_KNOBS, KNOB_REMEMBERS, KNOB_INLINE_BITS, KNOB_COUNT };
enum { PAGE = 256, WIDEST_ROOM = 32, LONGEST_RUN = 255, GUESSES = 6 };

/* One pass over a room, which either reads a stream or writes one. */
typedef struct {
    const BalCoder *coder;
    const BalAlphabet *alphabet;
    BalBitReader reader; /* reads where `next` is set */
    BalBitWriter writer;
    float *weights; /* for each cell, or NULL */
    int tstates;
    guint8 within[PAGE], spelled[PAGE], row[WIDEST_ROOM];
} Pass;

static int knob(const Pass *pass, int which)
{
    return pass->alphabet->knobs.values[which];
}

static int count_bit_tstates(const Pass *pass)
{
    return knob(pass, KNOB_INLINE_BITS) ? 26 : 55;
}

static gboolean code_bit(Pass *pass, gboolean bit)
{
    pass->tstates += count_bit_tstates(pass);
    if (pass->reader.next)
        return bal_bits_get(&pass->reader);
    bal_bits_put(&pass->writer, bit);
    return bit;
}

static int code_number(Pass *pass, int number)
{
    if (pass->reader.next)
        number = bal_gamma_get(&pass->reader, FALSE);
    else
        bal_gamma_put(&pass->writer, number, FALSE);
    pass->tstates += 35 + count_bit_tstates(pass) + (21 + 2 * count_bit_tstates(pass)) * bal_gamma_count_digits(number);
    return number;
}

static int spell(Pass *pass, int symbol)
{
    int low_bits = knob(pass, KNOB_LOW_BITS);
    int count = low_bits ? low_bits : pass->alphabet->bits;
    int spelled = low_bits ? code_number(pass, (symbol >> low_bits) + 1) - 1 : 0;
    for (int bit = count - 1; bit >= 0; bit--)
        spelled = spelled << 1 | code_bit(pass, symbol >> bit & 1);
    pass->tstates += low_bits ? 16 + 20 * count : 12 + 16 * count;
    return spelled;
}

static int correct(Pass *pass, int first_guess, int left, int above, int symbol)
{
    static const int fetching_tstates[GUESSES] = {0, 81, 21, 24, 60, 68};
    static const int comparing_tstates[GUESSES - 1] = {9, 9, 9, 12, 9};
    const guint8 *tables = pass->coder->tables->data;
    const int guesses[GUESSES] = {first_guess,
                                  tables[left],
                                  tables[pass->alphabet->below_at + above],
                                  pass->alphabet->commonest,
                                  pass->spelled[left],
                                  pass->spelled[PAGE - 1 - above]};
    gboolean remembers = knob(pass, KNOB_REMEMBERS);

    for (int i = 1; i < (remembers ? GUESSES : GUESSES - 2); i++) {
        gboolean ruled_out = FALSE;
        pass->tstates += fetching_tstates[i];
        for (int earlier = i - 1; earlier >= 0 && !ruled_out; earlier--) {
            ruled_out = guesses[earlier] == guesses[i];
            pass->tstates += comparing_tstates[earlier];
        }
        pass->tstates += ruled_out ? 6 : 11;
        if (!ruled_out && code_bit(pass, symbol == guesses[i])) {
            pass->tstates += 14;
            return guesses[i];
        }
    }
    symbol = spell(pass, symbol);
    pass->spelled[left] = pass->spelled[PAGE - 1 - above] = symbol;
    pass->tstates += remembers ? 29 : 0;
    return symbol;
}

static guint8 *find_neighbourhood(Pass *pass, int left, int above)
{
    return &pass->within[(bal_rotate_right(left, knob(pass, BAL_KNOB_ROTATION)) + above) % PAGE];
}

/* For the writer: how many cells from `cell` on it takes to reach a wrong guess, or to pass the end of the room. */
static int look_ahead(Pass *pass, const guint8 *tiles, int cell)
{
    const BalShape *shape = &pass->coder->shape;
    const guint8 *symbols = pass->alphabet->symbols;
    const guint8 *below = pass->coder->tables->data + pass->alphabet->below_at;
    int run = 1;
    for (; run < LONGEST_RUN && cell < bal_shape_count_cells(shape); run++, cell++) {
        int left = cell > 0 ? symbols[tiles[cell - 1]] : 0;
        int above = cell >= shape->width ? symbols[tiles[cell - shape->width]] : 0;
        if ((*find_neighbourhood(pass, left, above) ^ below[above]) != symbols[tiles[cell]])
            break;
    }
    return run;
}

static int code_run(Pass *pass, const guint8 *tiles, int cell)
{
    pass->tstates += 33;
    return code_number(pass, tiles ? look_ahead(pass, tiles, cell) : 0);
}

/* Writes `tiles`, or reads into `unpacked`. */
static void walk(Pass *pass, const guint8 *tiles, guint8 *unpacked)
{
    const BalShape *shape = &pass->coder->shape;
    const BalAlphabet *alphabet = pass->alphabet;
    int run = code_run(pass, tiles, 0);
    int left = 0;
    for (int cell = 0, x = 0; cell < bal_shape_count_cells(shape); cell++, x = x + 1 < shape->width ? x + 1 : 0) {
        int above = pass->row[x];
        int usual = pass->coder->tables->data[alphabet->below_at + above];
        guint8 *within = find_neighbourhood(pass, left, above);
        int symbol = *within ^ usual;
        if (--run == 0) {
            int before = pass->writer.count;
            symbol = correct(pass, symbol, left, above, tiles ? alphabet->symbols[tiles[cell]] : 0);
            *within = symbol ^ usual;
            run = code_run(pass, tiles, cell + 1);
            pass->tstates += 64;
            if (pass->weights)
                pass->weights[cell] += (float)(pass->writer.count - before);
        }
        left = pass->row[x] = symbol;
        if (unpacked)
            unpacked[cell] = alphabet->tiles[symbol];
    }

    int cell_tstates = 160 + 4 * knob(pass, BAL_KNOB_ROTATION) + alphabet->output_tstates +
                       (knob(pass, BAL_KNOB_ORDER) == BAL_ORDER_SHIFTED ? 0 : 32);
    int fetch_tstates = knob(pass, KNOB_INLINE_BITS) ? 38 : 16;
    pass->tstates += 65 + 21 * pass->coder->scratch_bytes + shape->height * (42 + shape->width * cell_tstates) +
                     fetch_tstates * (pass->reader.fetches + (pass->writer.count + 7) / 8);
}

static gboolean encode(const BalCoder *coder, const BalGrid *grid, GByteArray *stream, GError **error)
{
    Pass pass = {coder, coder->learned, .writer.stream = stream};
    walk(&pass, grid->cells, NULL);
    return TRUE;
}

static int decode(const BalCoder *coder, const guint8 *stream, guint8 *cells)
{
    Pass pass = {coder, coder->learned, .reader.next = stream};
    walk(&pass, NULL, cells);
    return pass.tstates;
}

static void weigh(const BalCoder *coder, const BalGrid *grid, float *bits)
{
    Pass pass = {coder, coder->learned, .weights = bits};
    walk(&pass, grid->cells, NULL);
}

static void prepare(BalCoder *coder, const BalSample *sample)
{
    const int *knobs = ((const BalAlphabet *)coder->learned)->knobs.values;
    int row_at = knobs[KNOB_REMEMBERS] ? 2 * PAGE : PAGE;
    coder->scratch_bytes = row_at + coder->shape.width + 1;
    bal_symbols_set(coder->symbols, "BAL_ROW_AT", row_at);
    bal_symbols_set(coder->symbols, "BAL_REMEMBERS", knobs[KNOB_REMEMBERS]);
    bal_symbols_set(coder->symbols, "BAL_INLINE_BITS", knobs[KNOB_INLINE_BITS]);
    bal_symbols_set(coder->symbols, "BAL_LOW_BITS", knobs[KNOB_LOW_BITS]);
}

static gint64 measure(const BalCoder *coder, const BalSample *sample)
{
    gint64 bits = 0;
    for (int grid = 0; grid < sample->count; grid += sample->stride) {
        Pass pass = {.coder = coder, .alphabet = coder->learned};
        walk(&pass, sample->grids[grid].cells, NULL);
        bits += bal_sample_charge(sample, pass.writer.count, pass.tstates);
    }
    return bits;
}

static void train(BalCoder *coder, const BalGrid *grids, int count, GCancellable *cancellable)
{
    /* Order, eighths of the tables, bias, rotation; a spelled tile's plain low bits (0 for all), remembering it, inline
     * bits. */
    static const BalTuning tuning = {
        .least = {{BAL_ORDER_SHIFTED, 0, 0, 1, 0, FALSE, FALSE}},
        .most = {{BAL_ORDER_BY_USE, BAL_TABLE_EIGHTHS, BAL_BIASES - 1, 5, 6, TRUE, TRUE}},
        .starts = {{{BAL_ORDER_SHIFTED, BAL_TABLE_EIGHTHS, 1, 4, 0, TRUE, FALSE}},
                   {{BAL_ORDER_BY_USE, 7, 1, 4, 3, TRUE, TRUE}}},
        .knob_count = KNOB_COUNT,
        .prepare = prepare,
        .measure = measure,
    };
    g_assert(coder->shape.width <= WIDEST_ROOM);
    coder->learned = g_new0(BalAlphabet, 1);
    bal_coder_tune(coder, &tuning, grids, count, cancellable);
}

const BalEncoding bal_predicted_encoding = {
    .name = "predicted",
    .learns = TRUE,
    .weighs_scratch = TRUE,
    .pieces = {{&bal_z80_predicted, ""}},
    .train = train,
    .encode = encode,
    .decode = decode,
    .weigh = weigh,
};
