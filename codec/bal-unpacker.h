/* bal_unpack_room, put together for a set of encodings. */
#pragma once

#include "bal-encoding.h"

/* The routine tries the coders in this order, from the group of rooms at the highest address to that at the lowest.
 * The code expects each group but the last to begin at the label bal_rooms_LABEL. */
typedef struct {
    const BalCoder *coders[BAL_MAX_ENCODINGS];
    int count;
    int room_count;
} BalUnpacker;

/* Keeps sparse encodings last, so that the others are on their way before the buffer is blanked. */
void bal_unpacker_add(BalUnpacker *unpacker, const BalCoder *coder);

/* Returns the size of the code, and appends its source to `text` unless that is NULL. */
int bal_unpacker_link(const BalUnpacker *unpacker, GString *text);

/* The code, the coders' tables and the index: all of rooms.asm but the rooms. */
int bal_unpacker_count_bytes(const BalUnpacker *unpacker);

int bal_unpacker_count_scratch(const BalUnpacker *unpacker);

/* The T-states before the routine of `coder` is entered; as if it stood alone, where it is not in the set. */
int bal_unpacker_count_lead_in(const BalUnpacker *unpacker, const BalCoder *coder);

static inline gboolean bal_unpacker_has_index(const BalUnpacker *unpacker)
{
    return unpacker->room_count > 1;
}
