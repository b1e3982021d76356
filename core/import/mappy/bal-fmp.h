/* The chunks of an .fmp, for the two files that read them. */
#pragma once

#include "bal-importer.h"

enum { WORD_BYTES = 2 };

enum { MPHD, CMAP, BKDT, BGFX, ANDT, BODY, CHUNK_COUNT = BODY + 8 };

/* The first stores byte offsets where the others store numbers. The last two pack runs of a cell, or of earlier cells.
 */
enum { CODING_OFFSETS, CODING_PLAIN, CODING_RUNS, CODING_COPIES };

typedef struct {
    const guint8 *data;
    int size;
} Chunk;

typedef struct {
    const BalSource *source;
    Chunk chunks[CHUNK_COUNT];
    gboolean is_big_endian;
    int coding, record_bytes, depth;
    BalPoint size, tile;
} Fmp;

static inline guint32 read_big_endian(const guint8 *bytes, int count)
{
    guint32 number = 0;
    for (int i = 0; i < count; i++)
        number = number << 8 | bytes[i];
    return number;
}

/* Both give 0 outside the chunk. */
static inline int get_word(const Fmp *fmp, int id, gint64 at)
{
    const Chunk *chunk = &fmp->chunks[id];
    if (at < 0 || at + WORD_BYTES > chunk->size)
        return 0;
    return fmp->is_big_endian ? (int)read_big_endian(chunk->data + at, WORD_BYTES) : bal_read_u16(chunk->data + at);
}

static inline gint32 get_long(const Fmp *fmp, int id, gint64 at)
{
    guint32 first = get_word(fmp, id, at);
    guint32 second = get_word(fmp, id, at + WORD_BYTES);
    return (gint32)(fmp->is_big_endian ? first << 16 | second : second << 16 | first);
}

/* Adds the blocks to the draft, with their collision bits. */
gboolean bal_fmp_read_tiles(const Fmp *fmp, BalImported *imported, GError **error);
