#include "bal-pairs.h"

#include <string.h>

/* The Z80 recurses into a pair's first half, and its stack is small. */
enum { CODE_COUNT = 256, PAIR_BYTES = 2, MOST_DEPTH = 7 };

static int get_pair(const char *at)
{
    return (guint8)at[0] * CODE_COUNT + (guint8)at[1];
}

static void count_pairs(const char *string, int *counts)
{
    for (int last = -1; string[0] && string[1]; string++) {
        /* A run of three holds only one pair. */
        last = get_pair(string) == last ? -1 : get_pair(string);
        if (last >= 0)
            counts[last]++;
    }
}

static void replace_pair(char *string, int pair, int code)
{
    char *end = string;
    for (const char *at = string; *at; at++) {
        gboolean is_pair = get_pair(at) == pair;
        *end++ = (char)(is_pair ? code : *at);
        at += is_pair;
    }
    *end = '\0';
}

GByteArray *bal_pair_up(char *const *strings, int count, int first_code)
{
    GByteArray *pairs = g_byte_array_new();
    g_autofree int *counts = g_new(int, CODE_COUNT *CODE_COUNT);
    int depths[CODE_COUNT] = {0};
    for (int code = first_code; code < CODE_COUNT; code++) {
        memset(counts, 0, code * CODE_COUNT * sizeof *counts);
        for (int i = 0; i < count; i++)
            count_pairs(strings[i], counts);
        int best = 0;
        for (int pair = 1; pair < code * CODE_COUNT; pair++)
            best = counts[pair] > counts[best] && depths[pair / CODE_COUNT] < MOST_DEPTH ? pair : best;
        if (counts[best] <= PAIR_BYTES)
            break;
        depths[code] = MAX(depths[best / CODE_COUNT] + 1, depths[best % CODE_COUNT]);
        g_byte_array_append(pairs, (const guint8[]){best / CODE_COUNT, best % CODE_COUNT}, PAIR_BYTES);
        for (int i = 0; i < count; i++)
            replace_pair(strings[i], best, code);
    }
    return pairs;
}
