/* ZX0. Its format 2 differs from format 1 only in that it inverts the high digits of an offset. The parse is a shortest
 * path through states that are a place in the room and the last offset. */
#include "bal-bits.h"
#include "bal-codec-z80.h"

#include <glib/gi18n.h>

enum { END_MARK = 256, OFFSET_STEP = 128, UNREACHED = G_MAXINT / 2 };

/* A room from an export is far smaller; `encode` takes any map, and the parse needs the square of this in memory. */
enum { MOST_CELLS = 4096 };

typedef enum { LITERALS, LAST_OFFSET, NEW_OFFSET } BlockKind;

typedef struct {
    BlockKind kind;
    int length, offset;
} Block;

/* The latest block of one sort that leaves some offset as the last. */
typedef struct {
    int end, bits;
} Reach;

typedef struct {
    Reach literals, copy;
    int matched; /* cells, up to the present one */
} Offset;

typedef struct {
    int bits, offset;
} Best;

typedef struct {
    const guint8 *cells;
    int count;
    Offset *offsets;
    Best *best;       /* for each end */
    guint16 *arrival; /* for each end and offset: the block's length * 4 + its kind */
    int *new_length;  /* for the present end and each longest match: the cheapest length for a new offset */
    int new_lengths;
} Parse;

static int count_offset_bits(int offset)
{
    return 1 + bal_gamma_count_bits((offset - 1) / OFFSET_STEP + 1) + 7;
}

static int count_bits_with_length(const Parse *parse, int end, int length)
{
    return parse->best[end - length].bits + bal_gamma_count_bits(length - 1);
}

static int find_new_length(Parse *parse, int end, int longest)
{
    for (; parse->new_lengths < longest; parse->new_lengths++) {
        int length = parse->new_lengths + 1;
        int rival = length > 2 ? parse->new_length[length - 1] : length;
        gboolean wins = count_bits_with_length(parse, end, length) <= count_bits_with_length(parse, end, rival);
        parse->new_length[length] = wins ? length : rival;
    }
    return parse->new_length[longest];
}

static void arrive(Parse *parse, int end, int bits, Block block)
{
    Offset *state = &parse->offsets[block.offset];
    *(block.kind == LITERALS ? &state->literals : &state->copy) = (Reach){end, bits};
    parse->arrival[end * (end - 1) / 2 + block.offset - 1] = (guint16)(block.length * 4 + block.kind);
    if (bits < parse->best[end].bits)
        parse->best[end] = (Best){bits, block.offset};
}

static void extend_offset(Parse *parse, int end, int offset)
{
    Offset *state = &parse->offsets[offset];
    if (offset >= end || parse->cells[end - 1] != parse->cells[end - 1 - offset]) {
        int length = end - state->copy.end;
        state->matched = 0;
        if (state->copy.bits < UNREACHED)
            arrive(parse, end, state->copy.bits + 1 + bal_gamma_count_bits(length) + 8 * length,
                   (Block){LITERALS, length, offset});
        return;
    }

    Block block = {LAST_OFFSET, ++state->matched, offset};
    int bits = state->literals.bits + 1 + bal_gamma_count_bits(block.length);
    if (state->matched > 1) {
        int length = find_new_length(parse, end, state->matched);
        int anew = count_bits_with_length(parse, end, length) + count_offset_bits(offset);
        if (anew < bits) {
            block = (Block){NEW_OFFSET, length, offset};
            bits = anew;
        }
    }
    if (bits < UNREACHED)
        arrive(parse, end, bits, block);
}

/* The blocks, last first. */
static GArray *find_blocks(const guint8 *cells, int count)
{
    g_autofree Offset *offsets = g_new0(Offset, count + 1);
    g_autofree Best *best = g_new0(Best, count + 1);
    g_autofree guint16 *arrival = g_new(guint16, count * (count + 1) / 2);
    g_autofree int *new_length = g_new0(int, count + 1);
    Parse parse = {cells, count, offsets, best, arrival, new_length, 0};
    for (int offset = 1; offset <= count; offset++) {
        /* The first literals have no bit before them. */
        offsets[offset] = (Offset){.literals.bits = UNREACHED, .copy.bits = offset == 1 ? -1 : UNREACHED};
    }
    for (int end = 1; end <= count; end++) {
        best[end].bits = UNREACHED;
        parse.new_lengths = 1;
        for (int offset = 1; offset <= end; offset++)
            extend_offset(&parse, end, offset);
    }

    GArray *blocks = g_array_new(FALSE, FALSE, sizeof(Block));
    for (int end = count, offset = best[count].offset; end > 0;) {
        int how = arrival[end * (end - 1) / 2 + offset - 1];
        Block block = {how % 4, how / 4, offset};
        g_array_append_val(blocks, block);
        end -= block.length;
        offset = block.kind == NEW_OFFSET ? best[end].offset : offset;
    }
    return blocks;
}

static void put_new_offset(BalBitWriter *writer, const Block *block, gboolean inverts)
{
    int high = (block->offset - 1) / OFFSET_STEP + 1;
    int number = block->length - 1;
    bal_gamma_put(writer, high, inverts);
    bal_stream_put(writer->stream, (high * OFFSET_STEP - block->offset) << 1 | (number == 1));
    for (int digit = bal_gamma_count_digits(number) - 1; digit >= 0; digit--) {
        bal_bits_put(writer, number >> digit & 1);
        bal_bits_put(writer, digit == 0);
    }
}

static gboolean encode(const BalCoder *coder, const BalGrid *grid, GByteArray *stream, GError **error)
{
    int count = bal_shape_count_cells(&coder->shape);
    if (count > MOST_CELLS) {
        g_set_error(error, BAL_CODEC_ERROR, BAL_CODEC_ERROR_REFUSED,
                    _("the room has %d cells, and “zx0” holds rooms of up to %d"), count, MOST_CELLS);
        return FALSE;
    }

    g_autoptr(GArray) blocks = find_blocks(grid->cells, count);
    BalBitWriter writer = {.stream = stream};
    const guint8 *cell = grid->cells;
    for (guint i = blocks->len; i-- > 0;) {
        const Block *block = &g_array_index(blocks, Block, i);
        if (cell > grid->cells)
            bal_bits_put(&writer, block->kind == NEW_OFFSET);
        if (block->kind == NEW_OFFSET)
            put_new_offset(&writer, block, !coder->shape.has_old_zx0);
        else
            bal_gamma_put(&writer, block->length, FALSE);
        if (block->kind == LITERALS)
            g_byte_array_append(stream, cell, block->length);
        cell += block->length;
    }
    bal_bits_put(&writer, 1);
    bal_gamma_put(&writer, END_MARK, !coder->shape.has_old_zx0);
    return TRUE;
}

static void weigh(const BalCoder *coder, const BalGrid *grid, float *bits)
{
    g_autoptr(GArray) blocks = find_blocks(grid->cells, bal_shape_count_cells(&coder->shape));
    for (guint i = blocks->len; i-- > 0;) {
        const Block *block = &g_array_index(blocks, Block, i);
        *bits += (float)(block->kind == NEW_OFFSET
                             ? count_offset_bits(block->offset) + bal_gamma_count_bits(block->length - 1)
                             : 1 + bal_gamma_count_bits(block->length));
        for (int cell = 0; cell < block->length; cell++)
            *bits++ += block->kind == LITERALS ? 8 : 0;
    }
}

static int decode(const BalCoder *coder, const guint8 *stream, guint8 *cells)
{
    int digit_tstates = bal_shape_count_cells(&coder->shape) > 255 ? 53 : 45;
    BalBitReader reader = {.next = stream};
    int tstates = 35;
    int offset = 1;
    for (BlockKind kind = LITERALS;;) {
        int number = bal_gamma_get(&reader, kind == NEW_OFFSET && !coder->shape.has_old_zx0);
        tstates += (kind == NEW_OFFSET ? 55 : 54) + digit_tstates * bal_gamma_count_digits(number);
        if (kind == NEW_OFFSET && number == END_MARK)
            return tstates + 11 + 12 * reader.fetches;

        int length = number;
        if (kind == NEW_OFFSET) {
            int low = *reader.next++;
            offset = number * OFFSET_STEP - (low >> 1);
            number = bal_gamma_finish(&reader, low & 1, FALSE);
            length = number + 1;
            tstates += 101 + (number > 1 ? 13 + digit_tstates * bal_gamma_count_digits(number) : 0);
        }
        for (int i = 0; i < length; i++, cells++)
            *cells = kind == LITERALS ? *reader.next++ : cells[-offset];

        gboolean is_new = bal_bits_get(&reader);
        tstates += 21 * length + (kind == LITERALS ? 6 + 5 * is_new : 68 - 5 * is_new);
        kind = is_new ? NEW_OFFSET : kind == LITERALS ? LAST_OFFSET : LITERALS;
    }
}

static void train(BalCoder *coder, const BalGrid *grids, int count, GCancellable *cancellable)
{
    bal_symbols_set(coder->symbols, "BAL_HAS_OWN_ZX0", coder->shape.has_own_zx0);
    bal_symbols_set(coder->symbols, "BAL_ZX0_FORMAT", coder->shape.has_old_zx0 ? 1 : 2);
}

const BalEncoding bal_zx0_encoding = {
    .name = "zx0",
    .pieces = {{&bal_z80_zx0, NULL}},
    .train = train,
    .encode = encode,
    .decode = decode,
    .weigh = weigh,
};
