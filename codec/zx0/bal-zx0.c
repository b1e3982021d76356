/* Writes and reads the bits of ZX0. A stream is steps of three kinds, with one bit between two steps: 1 for a new
 * offset, and 0 for the last offset after literals, or for literals after a copy. */
#include "bal-zx0.h"

#include "bal-codec-z80.h"
#include "bal-zx0-parse.h"

/* In the place of a new offset's units. */
enum { END_MARK = 256 };

/* What the Z80 spends on a digit of a gamma number, in 8 bits and in 16. */
enum { SHORT_DIGIT_TSTATES = 45, DIGIT_TSTATES = 53 };

static void put_new_offset(BalBitWriter *writer, const BalZx0Step *step, BalZx0Format format)
{
    int units = bal_zx0_count_units(step->offset);
    int number = step->length - 1;
    bal_gamma_put(writer, units, format == BAL_ZX0_FORMAT_2);
    /* The first bit of the length rides in the offset's byte. */
    bal_stream_put(writer->stream, (units * BAL_ZX0_OFFSET_UNIT - step->offset) << 1 | (number == 1));
    for (int digit = bal_gamma_count_digits(number) - 1; digit >= 0; digit--) {
        bal_bits_put(writer, number >> digit & 1);
        bal_bits_put(writer, digit == 0);
    }
}

GBytes *bal_zx0_pack(const guint8 *bytes, int size, BalZx0Format format)
{
    g_return_val_if_fail(size >= 1 && size <= BAL_ZX0_MOST_BYTES, NULL);

    g_autoptr(GArray) steps = bal_zx0_parse(bytes, size);
    BalBitWriter writer = {.stream = g_byte_array_new()};
    const guint8 *next = bytes;
    for (guint i = steps->len; i-- > 0;) {
        const BalZx0Step *step = &g_array_index(steps, BalZx0Step, i);
        if (next > bytes)
            bal_bits_put(&writer, step->kind == BAL_ZX0_NEW_OFFSET);
        if (step->kind == BAL_ZX0_NEW_OFFSET)
            put_new_offset(&writer, step, format);
        else
            bal_gamma_put(&writer, step->length, FALSE);
        if (step->kind == BAL_ZX0_LITERALS)
            g_byte_array_append(writer.stream, next, step->length);
        next += step->length;
    }
    bal_bits_put(&writer, 1);
    bal_gamma_put(&writer, END_MARK, format == BAL_ZX0_FORMAT_2);
    return g_byte_array_free_to_bytes(writer.stream);
}

void bal_zx0_weigh(const guint8 *bytes, int size, float *bits)
{
    g_autoptr(GArray) steps = bal_zx0_parse(bytes, size);
    for (guint i = steps->len; i-- > 0;) {
        const BalZx0Step *step = &g_array_index(steps, BalZx0Step, i);
        *bits += (float)(step->kind == BAL_ZX0_NEW_OFFSET
                             ? bal_zx0_count_offset_bits(step->offset) + bal_gamma_count_bits(step->length - 1)
                             : 1 + bal_gamma_count_bits(step->length));
        for (int byte = 0; byte < step->length; byte++)
            *bits++ += step->kind == BAL_ZX0_LITERALS ? 8 : 0;
    }
}

/* The figures are sums over the lines of bal-zx0.asm, and the tests hold them to a Z80. */
static int unpack(const guint8 *stream, BalZx0Format format, int digit_tstates, guint8 *bytes)
{
    BalBitReader reader = {.next = stream};
    int tstates = 21;
    int offset = 1;
    for (BalZx0Kind kind = BAL_ZX0_LITERALS;;) {
        int number = bal_gamma_get(&reader, kind == BAL_ZX0_NEW_OFFSET && format == BAL_ZX0_FORMAT_2);
        tstates += (kind == BAL_ZX0_NEW_OFFSET ? 55 : 54) + digit_tstates * bal_gamma_count_digits(number);
        if (kind == BAL_ZX0_NEW_OFFSET && number == END_MARK)
            return tstates + 11 + 12 * reader.fetches;

        int length = number;
        if (kind == BAL_ZX0_NEW_OFFSET) {
            int low = *reader.next++;
            offset = number * BAL_ZX0_OFFSET_UNIT - (low >> 1);
            number = bal_gamma_finish(&reader, low & 1, FALSE);
            length = number + 1;
            tstates += 101 + (number > 1 ? 13 + digit_tstates * bal_gamma_count_digits(number) : 0);
        }
        for (int i = 0; bytes && i < length; i++, bytes++)
            *bytes = kind == BAL_ZX0_LITERALS ? reader.next[i] : bytes[-offset];
        if (kind == BAL_ZX0_LITERALS)
            reader.next += length;

        gboolean is_new = bal_bits_get(&reader);
        tstates += 21 * length + (kind == BAL_ZX0_LITERALS ? 6 + 5 * is_new : 68 - 5 * is_new);
        kind = is_new ? BAL_ZX0_NEW_OFFSET : kind == BAL_ZX0_LITERALS ? BAL_ZX0_LAST_OFFSET : BAL_ZX0_LITERALS;
    }
}

int bal_zx0_unpack(const guint8 *stream, BalZx0Format format, guint8 *bytes)
{
    return unpack(stream, format, DIGIT_TSTATES, bytes);
}

int bal_zx0_unpack_short(const guint8 *stream, BalZx0Format format, guint8 *bytes)
{
    return unpack(stream, format, SHORT_DIGIT_TSTATES, bytes);
}

int bal_zx0_link(GString *text)
{
    g_autoptr(BalSymbols) symbols = bal_symbols_new();
    bal_symbols_set(symbols, "BAL_ZX0_ROOMS", FALSE);
    bal_symbols_set(symbols, "BAL_ZX0_BLOCKS", TRUE);
    bal_symbols_set(symbols, "BAL_HAS_OWN_ZX0", FALSE);
    return bal_routine_expand(&bal_z80_zx0, symbols, "", text);
}
