/* The search for the smallest way to pack a whole game. */
#pragma once

#include "bal-unpacker.h"

typedef struct {
    BalShape shape; /* but for the left-out tile, which the search chooses */
    int room_count;
    const guint8 *cells;            /* every room's, one room after another */
    const BalEncoding *const *pins; /* for each room, the encoding that it must take, or NULL */
    int *percent;                   /* set atomically as the search goes on; may be NULL */
} BalPackRequest;

typedef struct {
    const BalCoder *coder;
    GBytes *stream;
    int same_as; /* an earlier room with the same cells, or -1 */
    int tstates; /* of the whole of bal_unpack_room */
} BalPackedRoom;

typedef struct {
    BalShape shape;
    GPtrArray *coders; /* one for each encoding that some room could take, chosen or not */
    BalUnpacker unpacker;
    BalPackedRoom *rooms;
    int cost;       /* rooms, index, tables, code, and scratch that is not free */
    gint64 tstates; /* of all the distinct rooms, which settles ties */
} BalPacking;

/* An error about one room begins with its number. */
BalPacking *bal_packing_new(const BalPackRequest *request, GCancellable *cancellable, GError **error);
void bal_packing_free(BalPacking *packing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BalPacking, bal_packing_free)
