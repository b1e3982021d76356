/* The twin of bal-quick.asm. It gives up a guess and the low bits of a multiplication, and so takes half the time of
 * bal-thorough.c's. The bare numbers of T-states are sums over its lines, and the tests hold them to a Z80. */
#include "bal-model.h"

enum {
    KNOB_SWAPS_TABLES = BAL_MODEL_KNOBS, /* the second neighbour's usual tile is asked before the first's */
    KNOB_OWN_PAGE,                       /* for the tiles last seen after the second neighbour */
    KNOB_RATE,                           /* odds move by a 2^rate-th of their error */
    KNOB_TWO_RATES,                      /* and the questions' by half of that */
    KNOB_FINE,                           /* three bits of the range are multiplied, rather than two */
    KNOB_MIXES,                          /* a neighbourhood's last tile is kept XOR the next guess */
    KNOB_COUNT,
};
G_STATIC_ASSERT((int)KNOB_COUNT <= (int)BAL_MAX_KNOBS);

/* Places in the page that begins with the row above. The tree of a symbol of up to seven bits leaves these free. That
 * of eight shares its rarest forks' odds with the questions, and reaches the row only past MOST_SYMBOLS_BESIDE. */
enum { PAGE = 256, FIRST_ODDS = 34, FIRST_QUESTIONS = 128, LATER_QUESTIONS = 144, QUICK_LEARNERS = 64 };
enum { GUESSES = 5, QUESTION_ODDS = 31, MOST_SYMBOLS_BESIDE = PAGE - 2 * FIRST_ODDS };

/* What the knobs come to. */
typedef struct {
    int row_at, tree_at;
    int rate, slower, dither, range_mask;
    int bit_tstates, commonest_tstates;
    int symbol_bits;
} Rules;

static Rules derive_rules(const BalAlphabet *alphabet)
{
    const int *knobs = alphabet->knobs.values;
    int row_at = knobs[KNOB_OWN_PAGE] ? 2 * PAGE : PAGE;
    int dither = knobs[BAL_KNOB_DITHERS] ? (1 << (knobs[KNOB_RATE] + knobs[KNOB_TWO_RATES])) - 1 : 0;
    return (Rules){
        .row_at = row_at,
        .tree_at = alphabet->count > (knobs[KNOB_OWN_PAGE] ? PAGE / 2 : MOST_SYMBOLS_BESIDE) ? row_at + PAGE : row_at,
        .rate = knobs[KNOB_RATE],
        .slower = knobs[KNOB_TWO_RATES],
        .dither = dither,
        .range_mask = knobs[KNOB_FINE] ? 0xE0 : 0xC0,
        .bit_tstates = 17 + 121 + (knobs[KNOB_FINE] ? 71 : 43) + (dither ? 12 : 0) + 8 * (knobs[KNOB_RATE] - 1) +
                       (knobs[KNOB_TWO_RATES] ? 23 : 0),
        .commonest_tstates = alphabet->commonest ? 7 : 4,
        .symbol_bits = alphabet->bits,
    };
}

static void prepare(BalCoder *coder, BalStoredOdds *stored)
{
    static const int stored_odds[] = {0, QUESTION_ODDS, PAGE - FIRST_QUESTIONS};
    const BalAlphabet *alphabet = coder->learned;
    const int *knobs = alphabet->knobs.values;
    const Rules rules = derive_rules(alphabet);
    bal_symbols_set(coder->symbols, "BAL_ROW_AT", rules.row_at);
    bal_symbols_set(coder->symbols, "BAL_ROOT_AT", rules.tree_at + PAGE - 1 - (PAGE >> alphabet->bits));
    bal_symbols_set(coder->symbols, "BAL_TREE_APART", rules.tree_at > rules.row_at);
    bal_symbols_set(coder->symbols, "BAL_SWAPS_TABLES", knobs[KNOB_SWAPS_TABLES]);
    bal_symbols_set(coder->symbols, "BAL_SHIFTS", rules.rate - 1);
    bal_symbols_set(coder->symbols, "BAL_TWO_RATES", rules.slower);
    bal_symbols_set(coder->symbols, "BAL_DITHER", rules.dither);
    bal_symbols_set(coder->symbols, "BAL_FINE", knobs[KNOB_FINE]);
    bal_symbols_set(coder->symbols, "BAL_MIXES", knobs[KNOB_MIXES]);
    coder->scratch_bytes = rules.tree_at + PAGE;
    *stored = (BalStoredOdds){.first = rules.row_at + FIRST_ODDS,
                              .at = rules.row_at + FIRST_QUESTIONS,
                              .count = stored_odds[knobs[BAL_KNOB_STORED_ODDS]]};
}

G_ALWAYS_INLINE static inline gboolean code_bit(BalModelCursor *cursor, Rules rules, int place, gboolean bit)
{
    int rate = rules.rate + (place & QUICK_LEARNERS ? 0 : rules.slower);
    return bal_model_code_bit(cursor, place, rules.range_mask, rate, rules.dither, bit);
}

G_ALWAYS_INLINE static inline int code_symbol(BalModelCursor *cursor, Rules rules, guint64 guesses, int symbol)
{
    for (int which = 0; which < GUESSES; which++) {
        int later = GUESSES - 1 - which;
        guint8 guess = (guint8)(guesses >> 8 * later);
        int differing = bal_guesses_compare(guesses, guess) % (1 << GUESSES);
        if (which > 0) {
            /* It is compared with those before it, the latest first, until one is the same. */
            int same = (~differing & ((1 << GUESSES) - 1)) >> (later + 1);
            cursor->tstates += 17 + (later ? 4 : rules.commonest_tstates) +
                               (same ? 9 * ((int)g_bit_storage(same & -same) - 1) + 15 : 9 * which);
            if (same)
                continue;
        }
        differing %= 1 << (GUESSES - 1);
        cursor->tstates += rules.bit_tstates + 92 + rules.commonest_tstates + (which ? 10 : 0) +
                           3 * ((differing >> 1 & 1) + (differing >> 2 & 1) + (differing >> 3));
        if (!code_bit(cursor, rules, rules.row_at + (which ? LATER_QUESTIONS : FIRST_QUESTIONS) + differing,
                      symbol != guess))
            return guess;
    }
    /* Down a binary tree with odds at each fork, inverted so that it leaves the start of its page free. */
    guint8 path = PAGE - 1 - (PAGE >> rules.symbol_bits);
    for (int bit = rules.symbol_bits - 1; bit >= 0; bit--)
        path = path << 1 | code_bit(cursor, rules, rules.tree_at + path, !(symbol >> bit & 1));
    cursor->tstates += 17 + rules.symbol_bits * (rules.bit_tstates + 20);
    return PAGE - 1 - path;
}

static int count_fixed_tstates(const BalCoder *coder)
{
    const BalAlphabet *alphabet = coder->learned;
    const int *knobs = alphabet->knobs.values;
    int rotating = 4 * knobs[BAL_KNOB_ROTATION];
    int cell = 305 + (knobs[KNOB_MIXES] ? 12 : 0) + rotating + (knobs[BAL_KNOB_LOOKS_AHEAD] ? rotating + 11 : 0) +
               (knobs[BAL_KNOB_ORDER] == BAL_ORDER_SHIFTED ? alphabet->output_tstates : 39);
    return 140 + coder->shape.height * (44 + coder->shape.width * cell);
}

static BalModelCursor code_cells(const BalModelPass *pass, BalModelCursor cursor, Rules rules, const guint8 *tiles,
                                 guint8 *unpacked)
{
    int width = pass->coder->shape.width;
    const BalAlphabet *alphabet = pass->coder->learned;
    gboolean above_first = alphabet->knobs.values[BAL_KNOB_ABOVE_FIRST];
    gboolean looks_ahead = alphabet->knobs.values[BAL_KNOB_LOOKS_AHEAD];
    gboolean swaps = alphabet->knobs.values[KNOB_SWAPS_TABLES];
    gboolean mixes = alphabet->knobs.values[KNOB_MIXES];
    int rotation = alphabet->knobs.values[BAL_KNOB_ROTATION];
    const guint8 *first_table = pass->coder->tables->data + (above_first ? alphabet->below_at : 0);
    const guint8 *second_table = pass->coder->tables->data + (above_first ? 0 : alphabet->below_at);
    guint8 commonest = alphabet->commonest;
    guint8 *scratch = cursor.scratch;
    float *weights = pass->weights;

    for (int y = 0, cell = 0; y < pass->coder->shape.height; y++) {
        scratch[rules.row_at + width + 1] = scratch[rules.row_at + width];
        for (guint8 *above = scratch + rules.row_at + width; above > scratch + rules.row_at; above--, cell++) {
            guint8 first = above[!above_first];
            guint8 second = above[above_first];
            guint8 hash = bal_rotate_right(first, rotation) + second;
            if (looks_ahead)
                hash = bal_rotate_right(hash, rotation) + above[-1];
            guint8 *within = &scratch[rules.row_at == PAGE ? PAGE - 1 - hash : PAGE + hash];
            guint8 usual = swaps ? second_table[second] : first_table[first];
            guint8 mix = mixes ? usual : 0;
            guint64 guesses = (guint64)(*within ^ mix) << 32 | (guint64)usual << 24 |
                              (swaps ? first_table[first] : second_table[second]) << 16 | scratch[second] << 8 |
                              commonest;

            float before = weights ? bal_range_count_exact_bits(cursor.range) : 0;
            int symbol = code_symbol(&cursor, rules, guesses, tiles ? alphabet->symbols[tiles[cell]] : 0);
            *within = symbol ^ mix;
            scratch[second] = *above = symbol;
            if (unpacked)
                unpacked[cell] = alphabet->tiles[symbol];
            if (weights)
                weights[cell] += bal_range_count_exact_bits(cursor.range) - before;
        }
    }
    cursor.tstates += count_fixed_tstates(pass->coder);
    return cursor;
}

static void walk(BalModelPass *pass, const guint8 *tiles, guint8 *unpacked)
{
    bal_model_end(pass, code_cells(pass, bal_model_begin(pass), derive_rules(pass->coder->learned), tiles, unpacked));
}

const BalModel bal_quick_model = {
    /* The knobs of bal-learning.h, of bal-model.h and of this file, in their order. */
    .least = {{BAL_ORDER_SHIFTED, 0, 0, 1, FALSE, FALSE, FALSE, 0, FALSE, FALSE, 2, FALSE, FALSE, FALSE}},
    .most = {{BAL_ORDER_BY_USE, BAL_TABLE_EIGHTHS, BAL_BIASES - 1, 4, TRUE, TRUE, TRUE, 2, TRUE, TRUE, 5, TRUE, TRUE,
              TRUE}},
    .starts = {{{BAL_ORDER_SHIFTED, BAL_TABLE_EIGHTHS, 1, 3, FALSE, TRUE, FALSE, 1, TRUE, TRUE, 4, FALSE, TRUE, FALSE}},
               {{BAL_ORDER_BY_USE, 7, 1, 3, FALSE, TRUE, TRUE, 1, FALSE, TRUE, 4, TRUE, TRUE, FALSE}}},
    .knob_count = KNOB_COUNT,
    .prepare = prepare,
    .walk = walk,
};
