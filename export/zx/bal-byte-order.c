#include "bal-byte-order.h"

/* Nested loops, one for each key. */
typedef struct {
    const BalSeries *series;
    const BalOutput *output;
    BalSortKey keys[BAL_KEY_COUNT];                                    /* innermost first */
    int depths[BAL_KEY_COUNT], ends[BAL_KEY_COUNT], at[BAL_KEY_COUNT]; /* by key */
    GByteArray *bytes;
} Loops;

static gboolean is_at_mask(const Loops *loops)
{
    return loops->ends[BAL_KEY_MASK] > 1 && loops->at[BAL_KEY_MASK] == (loops->output->mask == BAL_MASK_AFTER);
}

static void append_pixels(const Loops *loops)
{
    const int *at = loops->at;
    const BalPicture *picture = (is_at_mask(loops) ? loops->series->masks : loops->series->pictures)[at[BAL_KEY_FRAME]];
    gboolean runs_back =
        loops->output->zigzags && loops->depths[BAL_KEY_X] < loops->depths[BAL_KEY_LINE] && at[BAL_KEY_LINE] % 2;
    int column = runs_back ? picture->columns - 1 - at[BAL_KEY_X] : at[BAL_KEY_X];
    int line = at[BAL_KEY_Y] * BAL_CHAR_SIZE + at[BAL_KEY_LINE];
    g_byte_array_append(loops->bytes, picture->bytes + line * picture->columns + column, 1);
}

static void append_attribute(const Loops *loops)
{
    const int *at = loops->at;
    const BalPicture *picture = loops->series->pictures[at[BAL_KEY_FRAME]];
    if (at[BAL_KEY_LINE] == 0 && !is_at_mask(loops))
        g_byte_array_append(loops->bytes,
                            picture->bytes + bal_picture_colours_at(picture, at[BAL_KEY_X], at[BAL_KEY_Y]), 1);
}

/* Runs the loops from `depth` inwards. From `turn` inwards they run twice where the data has both kinds. */
static void run(Loops *loops, int depth, int turn, BalGraphicData data)
{
    if (depth == turn && (data == BAL_DATA_PIXELS_FIRST || data == BAL_DATA_ATTRIBUTES_FIRST)) {
        run(loops, depth, turn, data == BAL_DATA_PIXELS_FIRST ? BAL_DATA_PIXELS : BAL_DATA_ATTRIBUTES);
        run(loops, depth, turn, data == BAL_DATA_PIXELS_FIRST ? BAL_DATA_ATTRIBUTES : BAL_DATA_PIXELS);
    } else if (depth >= 0) {
        BalSortKey key = loops->keys[depth];
        for (loops->at[key] = 0; loops->at[key] < loops->ends[key]; loops->at[key]++)
            run(loops, depth - 1, turn, data);
    } else if (data == BAL_DATA_PIXELS) {
        append_pixels(loops);
    } else {
        append_attribute(loops);
    }
}

/* An attribute belongs to eight lines, so a turn never comes inside the loop over them. */
static int find_turn(const Loops *loops)
{
    static const BalSortKey keys[] = {
        [BAL_INTERLEAVE_LINE] = BAL_KEY_X,
        [BAL_INTERLEAVE_CHARACTER] = BAL_KEY_LINE,
        [BAL_INTERLEAVE_COLUMN] = BAL_KEY_Y,
    };
    if (loops->output->interleave == BAL_INTERLEAVE_SPRITE)
        return BAL_KEY_COUNT - 1;
    int depth = loops->output->interleave == BAL_INTERLEAVE_FRAME ? loops->depths[BAL_KEY_FRAME] - 1
                                                                  : loops->depths[keys[loops->output->interleave]];
    return MAX(depth, loops->depths[BAL_KEY_LINE]);
}

GByteArray *bal_series_to_bytes(const BalSeries *series, const BalOutput *output, BalGraphicData data)
{
    Loops loops = {
        .series = series,
        .output = output,
        .ends[BAL_KEY_X] = series->pictures[0]->columns,
        .ends[BAL_KEY_LINE] = BAL_CHAR_SIZE,
        .ends[BAL_KEY_Y] = series->pictures[0]->rows,
        .ends[BAL_KEY_MASK] = series->masks && output->mask != BAL_MASK_NONE ? 2 : 1,
        .ends[BAL_KEY_FRAME] = series->count,
        .bytes = g_byte_array_new(),
    };
    bal_sort_parse(output->sort, loops.keys, NULL);
    for (int depth = 0; depth < BAL_KEY_COUNT; depth++)
        loops.depths[loops.keys[depth]] = depth;
    run(&loops, BAL_KEY_COUNT - 1, find_turn(&loops), data);
    return loops.bytes;
}
