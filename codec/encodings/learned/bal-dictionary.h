/* Patterns of tiles that a game's rooms share, along their rows or their columns. */
#pragma once

#include "bal-sparse.h"

enum { BAL_SHORTEST_PATTERN = 3, BAL_LONGEST_PATTERN = 16, BAL_MOST_PATTERNS = 255, BAL_MOST_CANDIDATES = 512 };

typedef struct {
    guint8 tiles[BAL_LONGEST_PATTERN];
    int length;
    int saving; /* in bytes, less its own */
    int next;   /* the id of another pattern in its bucket, or 0 */
} BalPattern;

typedef struct {
    BalPattern patterns[BAL_MOST_CANDIDATES + 1]; /* by id, from 1 */
    int count;
    int buckets[256];
} BalDictionary;

/* Fills an empty dictionary with the stretches that occur most, overlaps and all, in every `stride`-th grid. */
void bal_dictionary_propose(BalDictionary *dictionary, const BalCoder *coder, const BalGrid *grids, int count,
                            int stride, gboolean across, gboolean downwards);

/* Keeps the patterns that save most, and none that saves nothing. */
void bal_dictionary_prune(BalDictionary *dictionary, int most);

static inline guint8 bal_dictionary_hash(const guint8 *tiles)
{
    return (guint8)(tiles[0] * 49 + tiles[1] * 7 + tiles[2]);
}

/* The id of the first pattern that may begin with these three tiles, or 0. */
static inline int bal_dictionary_find(const BalDictionary *dictionary, const guint8 *tiles)
{
    return dictionary->buckets[bal_dictionary_hash(tiles)];
}

/* Each pattern after its length. */
void bal_dictionary_store(const BalDictionary *dictionary, GByteArray *table);
