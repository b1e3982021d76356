/* Streams of bits, highest first, whose bytes are fetched when first needed and so may lie among whole bytes. */
#pragma once

#include "bal-encoding.h"

typedef struct {
    GByteArray *stream; /* NULL only counts */
    guint open_byte;
    int count;
} BalBitWriter;

static inline void bal_bits_put(BalBitWriter *writer, gboolean bit)
{
    if (writer->stream) {
        if (writer->count % 8 == 0) {
            writer->open_byte = writer->stream->len;
            bal_stream_put(writer->stream, 0);
        }
        writer->stream->data[writer->open_byte] |= bit << (7 - writer->count % 8);
    }
    writer->count++;
}

typedef struct {
    const guint8 *next;
    int byte, unread;
    int fetches;
} BalBitReader;

static inline gboolean bal_bits_get(BalBitReader *reader)
{
    if (reader->unread == 0) {
        reader->byte = *reader->next++;
        reader->unread = 8;
        reader->fetches++;
    }
    return reader->byte >> --reader->unread & 1;
}

/* An Elias gamma number is, for each of its digits after the leading 1, a 0 and that digit; and then a 1. */
static inline int bal_gamma_count_digits(int number)
{
    return (int)g_bit_storage(number) - 1;
}

static inline int bal_gamma_count_bits(int number)
{
    return 2 * bal_gamma_count_digits(number) + 1;
}

/* `inverted` flips the digits. */
static inline void bal_gamma_put(BalBitWriter *writer, int number, gboolean inverted)
{
    for (int digit = bal_gamma_count_digits(number) - 1; digit >= 0; digit--) {
        bal_bits_put(writer, 0);
        bal_bits_put(writer, (number >> digit & 1) ^ inverted);
    }
    bal_bits_put(writer, 1);
}

/* `stopped` is the number's first bit, which the caller has read. */
static inline int bal_gamma_finish(BalBitReader *reader, gboolean stopped, gboolean inverted)
{
    int number = 1;
    for (; !stopped; stopped = bal_bits_get(reader))
        number = number << 1 | (bal_bits_get(reader) ^ inverted);
    return number;
}

static inline int bal_gamma_get(BalBitReader *reader, gboolean inverted)
{
    return bal_gamma_finish(reader, bal_bits_get(reader), inverted);
}
