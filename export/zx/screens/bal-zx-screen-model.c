/* Follows the Z80 routine step for step, with its scratch and its T-states. */
#include "bal-zx-screen-model.h"

#include "bal-range.h"

#include <string.h>

enum { COLUMNS = 32, LINES = 192, PIXEL_BYTES = COLUMNS * LINES };
enum { PLAIN_ODDS = 256, ABOVE = PLAIN_ODDS + 4, TWO_ABOVE = ABOVE + COLUMNS + 1, COLOUR_ODDS = 248 };
enum { RATE = 3, DITHER = 7, MULTIPLY_STEPS = 8, TURN_TSTATES = 13 };

/* It comes before the stream. */
typedef struct {
    int tstates; /* but for the turns of the multiplication's loop */
    int questions;
} Timing;

typedef struct {
    BalRange range;
    guint8 scratch[BAL_ZX_MODEL_SCRATCH];
    Timing timing;
    guint8 neighbours;
    guint8 left;
} Model;

static void reset(Model *model)
{
    memset(model->scratch, 0, BAL_ZX_MODEL_SCRATCH);
    memset(model->scratch, BAL_EVEN_ODDS, PLAIN_ODDS);
    model->timing.tstates += 8400;
}

static gboolean ask(Model *model, int place, gboolean answer)
{
    BalRange *range = &model->range;
    int odds = model->scratch[place];
    bal_range_widen(range);
    bal_range_narrow(range, odds * range->width / 256 + 1, answer);
    model->scratch[place] = bal_odds_move(odds, answer ? 255 : range->width & DITHER, RATE);
    model->timing.tstates += answer ? 367 : 384;
    model->timing.questions++;
    return answer;
}

static void code_byte(Model *model, int column, guint8 byte)
{
    guint8 *scratch = model->scratch;
    guint8 two_above = scratch[TWO_ABOVE + column];
    guint8 above = (guint8)(scratch[ABOVE + column] << 1 | scratch[ABOVE + column + 1] >> 7);
    gboolean may_be_plain = above == model->left && (above == 0 || above == 255);
    gboolean is_plain =
        may_be_plain && !ask(model, PLAIN_ODDS + 2 * (above == 0) + (two_above == above), byte != above);
    for (int bit = 7; bit >= 0; bit--) {
        model->neighbours = (guint8)(model->neighbours << 2 | (two_above >> bit & 1) << 1 | (above >> bit & 1));
        if (!is_plain)
            ask(model, model->neighbours, byte >> bit & 1);
        model->neighbours = (guint8)(model->neighbours << 1 | (byte >> bit & 1));
    }
    model->timing.tstates += 205 + (may_be_plain ? 81 : 0) + 8 * (is_plain ? 86 : 76);
    scratch[TWO_ABOVE + column] = above;
    scratch[ABOVE + column] = model->left = byte;
}

/* Those of the first row lie below the last line of pixels. */
static void code_attribute(Model *model, const guint8 *attribute)
{
    guint8 above = attribute[-COLUMNS];
    guint8 left = model->left;
    int place = COLOUR_ODDS + 2 * (attribute[-COLUMNS - 1] == above) + (left == above);
    model->left = *attribute;
    model->timing.tstates += 145;
    if (!ask(model, place, *attribute != left) || (left != above && !ask(model, place + 4, *attribute != above)))
        return;
    for (int bit = 7, node = 1; bit >= 0; bit--)
        node = node << 1 | ask(model, node, *attribute >> bit & 1);
    model->timing.tstates += 200;
}

GBytes *bal_zx_model_pack(const guint8 *display, int size, guint8 kind)
{
    g_autoptr(GArray) sums = g_array_new(FALSE, TRUE, sizeof(int));
    Model model = {.range = {.sums = sums, .width = 1}};
    reset(&model);
    for (int y = 0; y < LINES; y++)
        for (int column = 0; column < COLUMNS; column++)
            code_byte(&model, column, display[(y & 0xc0) << 5 | (y & 7) << 8 | (y & 0x38) << 2 | column]);
    reset(&model);
    for (int at = PIXEL_BYTES; at < size; at++)
        code_attribute(&model, display + at);
    model.timing.tstates += bal_range_count_widening_tstates(model.range);

    g_autoptr(GByteArray) stream = g_byte_array_new();
    bal_range_finish(&model.range, stream);
    g_byte_array_prepend(stream, (const guint8 *)&model.timing, sizeof model.timing);
    return g_byte_array_free_to_bytes(g_steal_pointer(&stream));
}

GBytes *bal_zx_model_get_stream(GBytes *packed)
{
    return g_bytes_new_from_bytes(packed, sizeof(Timing), g_bytes_get_size(packed) - sizeof(Timing));
}

int bal_zx_model_count_tstates(GBytes *packed, int steps)
{
    const Timing *timing = g_bytes_get_data(packed, NULL);
    return timing->tstates + timing->questions * TURN_TSTATES * MULTIPLY_STEPS / steps;
}
