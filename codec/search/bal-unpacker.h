/* bal_unpack_room, put together for a set of encodings. */
#pragma once

#include "bal-encoding.h"

/* The routine tries the coders in this order, from the group of rooms at the highest address to that at the lowest.
 * The code expects each group but the last to begin at the label bal_rooms_LABEL. */
typedef struct {
    const BalCoder *coders[BAL_MAX_ENCODINGS];
    int count;
    int room_count;
    /* With one encoding the rooms can lie in order, each after a byte that gives its size, in place of an index of
     * addresses. A twin, which shows an earlier room's cells, then has size 1 and holds that room's number. */
    gboolean compact;
    gboolean has_twins;
    /* In banks an address tells nothing, so the index gives each room a third byte for its bank and its coder. */
    gboolean is_banked;
} BalUnpacker;

/* Borrows the coder. Keeps sparse encodings last, so that the others are on their way before the buffer is blanked. */
void bal_unpacker_add(BalUnpacker *unpacker, const BalCoder *coder);

/* Returns the size of the code, and appends its source to `text` unless that is NULL. */
int bal_unpacker_link(const BalUnpacker *unpacker, GString *text);

/* The code, the coders' tables and the index: all of rooms.asm but the rooms and twins. */
int bal_unpacker_count_bytes(const BalUnpacker *unpacker);

int bal_unpacker_count_scratch(const BalUnpacker *unpacker);

/* The T-states of finding a room, or of finding that it is a twin. */
int bal_unpacker_count_look_up(const BalUnpacker *unpacker, int room, gboolean is_twin);

/* The T-states from there until the routine of `coder` is entered; as if it stood alone, where it is not in the set. */
int bal_unpacker_count_lead_in(const BalUnpacker *unpacker, const BalCoder *coder);

/* The size that a packed room is stored in: never that of a twin. */
static inline int bal_unpacker_pad(const BalUnpacker *unpacker, int bytes)
{
    return unpacker->has_twins ? MAX(bytes, 2) : bytes;
}

static inline gboolean bal_unpacker_has_index(const BalUnpacker *unpacker)
{
    return unpacker->room_count > 1 || unpacker->is_banked;
}

static inline int bal_unpacker_count_index_entry(const BalUnpacker *unpacker)
{
    return unpacker->compact ? 1 : 2 + unpacker->is_banked;
}

/* The third byte of a room's entry in a banked index. `coder` must be in the set. */
guint8 bal_unpacker_get_bank_byte(const BalUnpacker *unpacker, const BalCoder *coder, int bank);
