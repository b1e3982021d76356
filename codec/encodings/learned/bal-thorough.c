/* The twin of bal-modelled.asm. The bare numbers of T-states are sums over its lines, and the tests hold them to a Z80.
 */
#include "bal-model.h"

enum {
    KNOB_SPELLING_RATE = BAL_MODEL_KNOBS, /* odds move by a 2^rate-th of their error */
    KNOB_ASKING_RATE,
    KNOB_UNROLLED,
    KNOB_COUNT,
};

/* Places in scratch. The first page holds the symbol last seen after each neighbour, WITHIN that for each hash of a
 * neighbourhood, and ROW the latest row, backwards. */
enum { WITHIN = 256, ROW = 512, QUESTIONS = 704, SPELLING = 768, LAST_CELL = ROW + 8 };
enum { GUESSES = 6, QUESTION_ODDS = SPELLING - QUESTIONS };

/* What the knobs come to. */
typedef struct {
    int asking_rate, spelling_rate, dither;
    int asking_tstates, spelling_tstates, comparing_tstates;
    int symbol_bits;
} Rules;

static gboolean needs_far_jumps(const BalKnobs *knobs)
{
    const int *values = knobs->values;
    return values[KNOB_UNROLLED] || values[BAL_KNOB_ORDER] != BAL_ORDER_SHIFTED ||
           values[KNOB_ASKING_RATE] != values[KNOB_SPELLING_RATE];
}

static Rules derive_rules(const BalAlphabet *alphabet)
{
    const int *knobs = alphabet->knobs.values;
    int asking = knobs[KNOB_ASKING_RATE];
    int spelling = knobs[KNOB_SPELLING_RATE];
    gboolean unrolled = knobs[KNOB_UNROLLED];
    int bit = 142 + (unrolled ? 200 : 306) + (knobs[BAL_KNOB_DITHERS] ? 12 : 0);
    return (Rules){
        .asking_rate = asking,
        .spelling_rate = spelling,
        .dither = knobs[BAL_KNOB_DITHERS] ? (1 << asking) - 1 : 0,
        .asking_tstates = bit + 17 + (asking == spelling ? 8 * (asking - 1) : 24 * asking - 22),
        .spelling_tstates = bit + 20 + (asking == spelling ? 8 * (spelling - 1) : 24 * spelling - 22),
        .comparing_tstates = unrolled ? 151 + 36 + 3 * (GUESSES - 1) : 279 + 36,
        .symbol_bits = alphabet->bits,
    };
}

static void prepare(BalCoder *coder, BalStoredOdds *stored)
{
    const BalAlphabet *alphabet = coder->learned;
    const Rules rules = derive_rules(alphabet);
    bal_symbols_set(coder->symbols, "BAL_TWO_RATES", rules.asking_rate != rules.spelling_rate);
    bal_symbols_set(coder->symbols, "BAL_ASKING_SHIFTS", rules.asking_rate - 1);
    bal_symbols_set(coder->symbols, "BAL_SPELLING_SHIFTS", rules.spelling_rate - 1);
    bal_symbols_set(coder->symbols, "BAL_DITHER", rules.dither);
    bal_symbols_set(coder->symbols, "BAL_UNROLLED", alphabet->knobs.values[KNOB_UNROLLED]);
    bal_symbols_set(coder->symbols, "BAL_FAR_JUMPS", needs_far_jumps(&alphabet->knobs));
    coder->scratch_bytes = BAL_MOST_SCRATCH;
    int step = alphabet->knobs.values[BAL_KNOB_STORED_ODDS];
    *stored = (BalStoredOdds){QUESTIONS, QUESTIONS, step < 2 ? step * QUESTION_ODDS : QUESTION_ODDS + (4 << step)};
}

/* A question's odds depend on which of the guesses agree with the one that it asks about. */
G_ALWAYS_INLINE static inline int code_symbol(BalModelCursor *cursor, Rules rules, guint64 guesses, int symbol)
{
    int last_asked = -1;
    for (int later = GUESSES - 1; later >= 0; later--) {
        guint8 guess = (guint8)(guesses >> 8 * later);
        int others = bal_guesses_compare(guesses, guess) % QUESTION_ODDS;
        cursor->tstates += rules.comparing_tstates;
        /* A guess that no earlier one shares has a higher mask than all before it, so this skips just the repeats. */
        if (others <= last_asked)
            continue;
        last_asked = others;
        cursor->tstates += rules.asking_tstates;
        if (!bal_model_code_bit(cursor, QUESTIONS + others, 255, rules.asking_rate, rules.dither, symbol != guess)) {
            cursor->tstates -= 11;
            return guess;
        }
    }
    /* Down a binary tree with odds at each fork. The leading 1 leaves the byte as the last bit enters. */
    int path = 256 >> rules.symbol_bits;
    for (int bit = rules.symbol_bits - 1; bit >= 0; bit--)
        path = path << 1 |
               bal_model_code_bit(cursor, SPELLING + path, 255, rules.spelling_rate, rules.dither, symbol >> bit & 1);
    cursor->tstates += 5 + rules.symbol_bits * rules.spelling_tstates;
    return path & 255;
}

static int count_fixed_tstates(const BalCoder *coder)
{
    const BalAlphabet *alphabet = coder->learned;
    const int *knobs = alphabet->knobs.values;
    int rotating = 4 * knobs[BAL_KNOB_ROTATION];
    gboolean far = needs_far_jumps(&alphabet->knobs);
    int cell = 48 + rotating + (knobs[BAL_KNOB_LOOKS_AHEAD] ? rotating + 11 : 0) + 239 + 91 + (far ? 21 : 23) +
               (knobs[BAL_KNOB_ORDER] == BAL_ORDER_SHIFTED ? alphabet->output_tstates : 39);
    return 131 + coder->shape.height * (45 + coder->shape.width * cell);
}

static BalModelCursor code_cells(const BalModelPass *pass, BalModelCursor cursor, Rules rules, const guint8 *tiles,
                                 guint8 *unpacked)
{
    int width = pass->coder->shape.width;
    const BalAlphabet *alphabet = pass->coder->learned;
    gboolean above_first = alphabet->knobs.values[BAL_KNOB_ABOVE_FIRST];
    gboolean looks_ahead = alphabet->knobs.values[BAL_KNOB_LOOKS_AHEAD];
    int rotation = alphabet->knobs.values[BAL_KNOB_ROTATION];
    const guint8 *first_table = pass->coder->tables->data + (above_first ? alphabet->below_at : 0);
    const guint8 *second_table = pass->coder->tables->data + (above_first ? 0 : alphabet->below_at);
    guint8 commonest = alphabet->commonest;
    guint8 *scratch = cursor.scratch;
    float *weights = pass->weights;

    for (int y = 0, cell = 0; y < pass->coder->shape.height; y++) {
        for (guint8 *above = scratch + LAST_CELL + width - 1; above >= scratch + LAST_CELL; above--, cell++) {
            guint8 first = above[!above_first];
            guint8 second = above[above_first];
            guint8 hash = bal_rotate_right(first, rotation) + second;
            if (looks_ahead)
                hash = bal_rotate_right(hash, rotation) + above[-1];
            guint8 *within = &scratch[WITHIN + hash];
            /* These two tables share a page. With few symbols they lie apart; with many, a clash only spoils a guess.
             */
            guint8 *after_first = &scratch[(guint8)(first - 2)];
            guint8 *after_second = &scratch[second ^ 128];
            guint64 guesses = (guint64)*within << 40 | (guint64)first_table[first] << 32 | (guint64)*after_first << 24 |
                              second_table[second] << 16 | *after_second << 8 | commonest;

            float before = weights ? bal_range_count_exact_bits(cursor.range) : 0;
            int symbol = code_symbol(&cursor, rules, guesses, tiles ? alphabet->symbols[tiles[cell]] : 0);
            *within = *after_first = *after_second = *above = symbol;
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

const BalModel bal_thorough_model = {
    /* The knobs of bal-learning.h, of bal-model.h and of this file, in their order. */
    .least = {{BAL_ORDER_SHIFTED, 0, 0, 1, FALSE, FALSE, FALSE, 0, 2, 3, FALSE}},
    .most = {{BAL_ORDER_BY_USE, BAL_TABLE_EIGHTHS, BAL_BIASES - 1, 4, TRUE, TRUE, TRUE, 5, 5, 6, TRUE}},
    .starts = {{{BAL_ORDER_SHIFTED, BAL_TABLE_EIGHTHS, 1, 3, TRUE, TRUE, FALSE, 1, 4, 4, FALSE}},
               {{BAL_ORDER_BY_USE, 7, 1, 3, TRUE, TRUE, TRUE, 3, 4, 5, FALSE}}},
    .knob_count = KNOB_COUNT,
    .prepare = prepare,
    .walk = walk,
};
