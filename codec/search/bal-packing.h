/* The search for the smallest way to pack a whole game. */
#pragma once

#include "bal-pack-request.h"
#include "bal-unpacker.h"

typedef struct {
    const BalCoder *coder;
    GBytes *stream;
    int same_as; /* an earlier room with the same cells, or -1 */
    int tstates; /* of the whole of bal_unpack_room */
} BalPackedRoom;

/* Nothing changes a packing once it is made, so plans and threads may share it. */
typedef struct {
    BalPackRequest asked; /* a copy, which owns its cells and pins */
    BalShape shape;
    GPtrArray *coders; /* one for each encoding that some room could take, chosen or not */
    BalUnpacker unpacker;
    BalPackedRoom *rooms;
    int cost;       /* rooms, index, tables, code, and scratch that is not free */
    gint64 tstates; /* of all the distinct rooms, which settles ties */
} BalPacking;

/* The request has at least one room, and need not outlive the call. The caller owns the result. An error about one
 * room begins with its number. */
BalPacking *bal_packing_new(const BalPackRequest *request, GCancellable *cancellable, GError **error);
BalPacking *bal_packing_ref(BalPacking *packing);
void bal_packing_unref(BalPacking *packing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BalPacking, bal_packing_unref)

/* Whether a search for `request` would find this very packing again. */
gboolean bal_packing_answers(const BalPacking *packing, const BalPackRequest *request);
