/* A binary range coder, shaped by what a Z80 does quickly: the range and the odds are single bytes, so an answer costs
 * one 8-bit multiplication. An answer narrows the range to its share; the range is then doubled until it fills a byte
 * again, and each doubling is one bit of the stream. So a likely answer costs a small fraction of a bit.
 *
 * Writing, reading and counting share one path, so they cannot disagree. The bare numbers of T-states are sums over the
 * lines of bal-modelled.asm, and the tests hold them to a Z80. */
#include "bal-model.h"

#include <math.h>
#include <string.h>

/* Places in scratch, which is mirrored byte for byte, since a chained room inherits it. The first page holds the symbol
 * last seen after each neighbour, WITHIN that for each hash of a neighbourhood, and ROW the latest row, backwards. */
enum { WITHIN = 256, ROW = 512, QUESTIONS = 704, SPELLING = 768, LAST_CELL = ROW + 8 };

/* Odds are the chance of a 1, in 256ths. The least odds of the narrowest range still have a share of 1. */
enum { GUESSES = 6, EVEN_ODDS = 128, LEAST_ODDS = 2, NARROWEST_RANGE = 128 };

/* What the knobs come to. */
typedef struct {
    int asking_rate, spelling_rate, dither;
    int asking_tstates, spelling_tstates, comparing_tstates, agreeing_tstates;
    int symbol_bits;
} Rules;

gboolean bal_model_needs_far_jumps(const BalKnobs *knobs)
{
    const int *values = knobs->values;
    return values[BAL_KNOB_UNROLLED] || values[BAL_KNOB_ORDER] != BAL_ORDER_SHIFTED ||
           values[BAL_KNOB_ASKING_RATE] != values[BAL_KNOB_SPELLING_RATE];
}

static Rules derive_rules(const BalAlphabet *alphabet)
{
    const int *knobs = alphabet->knobs.values;
    int asking = knobs[BAL_KNOB_ASKING_RATE];
    int spelling = knobs[BAL_KNOB_SPELLING_RATE];
    gboolean unrolled = knobs[BAL_KNOB_UNROLLED];
    int bit = 142 + (unrolled ? 200 : 306) + (knobs[BAL_KNOB_DITHERS] ? 12 : 0);
    return (Rules){
        .asking_rate = asking,
        .spelling_rate = spelling,
        .dither = knobs[BAL_KNOB_DITHERS] ? (1 << asking) - 1 : 0,
        .asking_tstates = bit + 17 + (asking == spelling ? 8 * (asking - 1) : 24 * asking - 22),
        .spelling_tstates = bit + 20 + (asking == spelling ? 8 * (spelling - 1) : 24 * spelling - 22),
        .comparing_tstates = unrolled ? 151 + 36 : 279 + 36,
        .agreeing_tstates = unrolled ? 3 : 0,
        .symbol_bits = alphabet->bits,
    };
}

BalModelState bal_model_start(const BalCoder *coder)
{
    const BalAlphabet *alphabet = coder->learned;
    int stored = bal_model_count_stored_odds(alphabet->knobs.values[BAL_KNOB_STORED_ODDS]);
    BalModelState state = {.tstates = 21533 + (stored ? 22 + 21 * stored : 0)};
    memset(state.bytes, alphabet->commonest, QUESTIONS);
    memset(state.bytes + QUESTIONS, EVEN_ODDS, BAL_MODEL_ODDS);
    memcpy(state.bytes + QUESTIONS, coder->tables->data + coder->tables->len - stored, stored);
    return state;
}

static inline gboolean code_bit(BalModelPass *pass, const Rules *rules, int place, int rate, gboolean bit)
{
    if (pass->tallies) {
        pass->tallies[place - QUESTIONS][bit]++;
        return bit;
    }
    for (; pass->range < NARROWEST_RANGE; pass->range *= 2, pass->bits++)
        if (pass->reader.next)
            pass->value = pass->value << 1 | bal_bits_get(&pass->reader);

    int odds = pass->state.bytes[place];
    int share = odds * pass->range >> 8;
    if (pass->reader.next)
        bit = pass->value < share;
    if (bit) {
        pass->range = share;
    } else {
        pass->range -= share;
        pass->value -= pass->reader.next ? share : 0;
        pass->state.tstates += rules->dither ? 17 : 11;
        /* A 0 raises the foot of the range, which may carry into bits long written. Carrying waits for the end. */
        if (pass->sums) {
            g_array_set_size(pass->sums, pass->bits);
            g_array_index(pass->sums, int, pass->bits - 1) += share;
        }
    }
    /* The odds move part of the way to what happened. The shift rounds down, so they would fall more readily than they
     * rise; the range's low bits, as good as random and free to the Z80, can offset that. The 256 keeps the shifted
     * number positive. */
    int aim = bit ? 255 : (pass->range & rules->dither) | LEAST_ODDS;
    pass->state.bytes[place] = (guint8)(odds + ((aim - odds + 256) >> rate) - (256 >> rate));
    return bit;
}

/* A question's odds depend on which of the guesses agree with the one that it asks about. */
static inline int code_symbol(BalModelPass *pass, const Rules *rules, const guint8 guesses[GUESSES], int symbol)
{
    int last_asked = -1;
    for (int i = 0; i < GUESSES; i++) {
        guint8 guess = guesses[i];
        int others = (guesses[0] != guess) << 5 | (guesses[1] != guess) << 4 | (guesses[2] != guess) << 3 |
                     (guesses[3] != guess) << 2 | (guesses[4] != guess) << 1 | (guesses[5] != guess);
        pass->state.tstates += rules->comparing_tstates + rules->agreeing_tstates * (GUESSES - 1);
        /* A guess that no earlier one shares has a higher mask than all before it, so this skips just the repeats. */
        if (others <= last_asked)
            continue;
        last_asked = others;
        pass->state.tstates += rules->asking_tstates;
        if (!code_bit(pass, rules, QUESTIONS + others, rules->asking_rate, symbol != guess)) {
            pass->state.tstates -= 11;
            return guess;
        }
    }
    /* Down a binary tree with odds at each fork. The leading 1 leaves the byte as the last bit enters. */
    int path = 256 >> rules->symbol_bits;
    for (int bit = rules->symbol_bits - 1; bit >= 0; bit--)
        path = path << 1 | code_bit(pass, rules, SPELLING + path, rules->spelling_rate, symbol >> bit & 1);
    pass->state.tstates += 5 + rules->symbol_bits * rules->spelling_tstates;
    return path & 255;
}

static int count_fixed_tstates(const BalCoder *coder)
{
    const BalAlphabet *alphabet = coder->learned;
    const int *knobs = alphabet->knobs.values;
    int rotating = 4 * knobs[BAL_KNOB_ROTATION];
    gboolean far = bal_model_needs_far_jumps(&alphabet->knobs);
    int cell = 48 + rotating + (knobs[BAL_KNOB_LOOKS_AHEAD] ? rotating + 11 : 0) + 239 + 91 + (far ? 21 : 23) +
               (knobs[BAL_KNOB_ORDER] == BAL_ORDER_SHIFTED ? alphabet->output_tstates : 39);
    return 131 + coder->shape.height * (45 + coder->shape.width * cell);
}

static float count_exact_bits(const BalModelPass *pass)
{
    return (float)pass->bits - log2f((float)pass->range);
}

void bal_model_walk(BalModelPass *pass, const guint8 *tiles, guint8 *unpacked)
{
    const BalShape *shape = &pass->coder->shape;
    const BalAlphabet *alphabet = pass->coder->learned;
    const Rules rules = derive_rules(alphabet);
    gboolean above_first = alphabet->knobs.values[BAL_KNOB_ABOVE_FIRST];
    gboolean looks_ahead = alphabet->knobs.values[BAL_KNOB_LOOKS_AHEAD];
    int rotation = alphabet->knobs.values[BAL_KNOB_ROTATION];
    const guint8 *first_table = pass->coder->tables->data + (above_first ? alphabet->below_at : 0);
    const guint8 *second_table = pass->coder->tables->data + (above_first ? 0 : alphabet->below_at);
    guint8 *scratch = pass->state.bytes;
    pass->range = 1;

    for (int y = 0, cell = 0; y < shape->height; y++) {
        for (guint8 *above = scratch + LAST_CELL + shape->width - 1; above >= scratch + LAST_CELL; above--, cell++) {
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
            const guint8 guesses[GUESSES] = {*within,       first_table[first], *after_first, second_table[second],
                                             *after_second, alphabet->commonest};

            float before = pass->weights ? count_exact_bits(pass) : 0;
            int symbol = code_symbol(pass, &rules, guesses, tiles ? alphabet->symbols[tiles[cell]] : 0);
            *within = *after_first = *after_second = *above = symbol;
            if (unpacked)
                unpacked[cell] = alphabet->tiles[symbol];
            if (pass->weights)
                pass->weights[cell] += count_exact_bits(pass) - before;
        }
    }
    pass->state.tstates += count_fixed_tstates(pass->coder) + 75 * pass->bits + 12 * ((pass->bits + 7) / 8);
}

static void carry(int *sums, int count)
{
    for (int bit = count - 1; bit > 0; bit--) {
        sums[bit - 1] += sums[bit] >> 1;
        sums[bit] &= 1;
    }
}

void bal_model_finish(const BalModelPass *pass, GByteArray *stream)
{
    g_array_set_size(pass->sums, pass->bits);
    int *sums = (int *)pass->sums->data;
    carry(sums, pass->bits);

    /* The bits of the last, partial byte can go if some value in range stays in range whatever they are. */
    int loose = pass->bits < 8 ? 0 : pass->bits % 8;
    int tail = 0;
    for (int bit = pass->bits - loose; bit < pass->bits; bit++)
        tail = tail << 1 | sums[bit];
    int rise = tail ? (1 << loose) - tail : 0;
    int kept = pass->bits;
    if (rise + (1 << loose) <= pass->range) {
        sums[pass->bits - 1] += rise;
        carry(sums, pass->bits);
        kept -= loose;
    }
    BalBitWriter writer = {.stream = stream};
    for (int bit = 0; bit < kept; bit++)
        bal_bits_put(&writer, sums[bit]);
}
