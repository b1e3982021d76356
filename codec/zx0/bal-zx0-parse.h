/* Cuts a block into the steps that ZX0 stores in the fewest bits. */
#pragma once

#include "bal-bits.h"

/* An offset is stored as a gamma number of these, and seven plain bits. */
enum { BAL_ZX0_OFFSET_UNIT = 128 };

typedef enum { BAL_ZX0_LITERALS, BAL_ZX0_LAST_OFFSET, BAL_ZX0_NEW_OFFSET } BalZx0Kind;

typedef struct {
    BalZx0Kind kind;
    int length, offset;
} BalZx0Step;

/* The steps, last first, which the caller owns. `size` is at least 1. */
GArray *bal_zx0_parse(const guint8 *bytes, int size);

static inline int bal_zx0_count_units(int offset)
{
    return (offset - 1) / BAL_ZX0_OFFSET_UNIT + 1;
}

/* With the bit that announces it. */
static inline int bal_zx0_count_offset_bits(int offset)
{
    return 1 + bal_gamma_count_bits(bal_zx0_count_units(offset)) + 7;
}
