#include "bal-dictionary.h"

#include <stdlib.h>
#include <string.h>

/* Stretches are counted by their hash. A collision only proposes a pattern that the first real use then drops. */
enum { SLOT_BITS = 16, SLOTS = 1 << SLOT_BITS };

typedef struct {
    const guint8 *first;
    guint32 hash;
    guint16 step, length;
    int uses;
} Slot;

static void count_stretches(Slot *slots, const BalCoder *coder, const guint8 *first, int step, int longest)
{
    guint32 hash = 1;
    for (int length = 1; length <= MIN(longest, BAL_LONGEST_PATTERN); length++) {
        guint8 tile = first[(length - 1) * step];
        if (tile == coder->shape.left_out)
            return;
        hash = (hash + tile) * 0x9e3779b1U + (hash >> 15);
        if (length < BAL_SHORTEST_PATTERN)
            continue;
        Slot *slot = &slots[hash >> (32 - SLOT_BITS)];
        if (slot->uses == 0)
            *slot = (Slot){first, hash, step, length, 0};
        slot->uses += slot->hash == hash ? 1 : -1;
    }
}

static int compare_savings(gconstpointer a, gconstpointer b)
{
    const BalPattern *first = a;
    const BalPattern *second = b;
    if (first->saving != second->saving)
        return second->saving - first->saving;
    return first->length != second->length ? second->length - first->length
                                           : memcmp(first->tiles, second->tiles, first->length);
}

void bal_dictionary_propose(BalDictionary *dictionary, const BalCoder *coder, const BalGrid *grids, int count,
                            int stride, gboolean across, gboolean downwards)
{
    const BalShape *shape = &coder->shape;
    g_autofree Slot *slots = g_new0(Slot, SLOTS);
    for (int grid = 0; grid < count; grid += stride)
        for (int cell = 0; cell < bal_shape_count_cells(shape); cell++) {
            if (across)
                count_stretches(slots, coder, grids[grid].cells + cell, 1, shape->width - cell % shape->width);
            if (downwards)
                count_stretches(slots, coder, grids[grid].cells + cell, shape->width,
                                shape->height - cell / shape->width);
        }

    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(BalPattern));
    for (const Slot *slot = slots; slot < slots + SLOTS; slot++) {
        if (slot->uses < 2)
            continue;
        BalPattern pattern = {.length = slot->length, .saving = slot->uses * (slot->length - 2) - slot->length};
        for (int i = 0; i < slot->length; i++)
            pattern.tiles[i] = slot->first[i * slot->step];
        g_array_append_val(found, pattern);
    }
    g_array_sort(found, compare_savings);
    for (guint i = 0; i < MIN(found->len, BAL_MOST_CANDIDATES); i++)
        dictionary->patterns[++dictionary->count] = g_array_index(found, BalPattern, i);
    bal_dictionary_prune(dictionary, BAL_MOST_CANDIDATES);
}

void bal_dictionary_prune(BalDictionary *dictionary, int most)
{
    qsort(dictionary->patterns + 1, dictionary->count, sizeof(BalPattern), compare_savings);
    while (dictionary->count > most || (dictionary->count > 0 && dictionary->patterns[dictionary->count].saving <= 0))
        dictionary->count--;

    memset(dictionary->buckets, 0, sizeof dictionary->buckets);
    for (int id = dictionary->count; id > 0; id--) {
        BalPattern *pattern = &dictionary->patterns[id];
        pattern->next = bal_dictionary_find(dictionary, pattern->tiles);
        dictionary->buckets[bal_dictionary_hash(pattern->tiles)] = id;
    }
}

void bal_dictionary_store(const BalDictionary *dictionary, GByteArray *table)
{
    for (int id = 1; id <= dictionary->count; id++) {
        bal_stream_put(table, dictionary->patterns[id].length);
        g_byte_array_append(table, dictionary->patterns[id].tiles, dictionary->patterns[id].length);
    }
}
