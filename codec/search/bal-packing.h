/* The search for the smallest way to pack a whole game. */
#pragma once

#include "bal-pack-request.h"
#include "bal-unpacker.h"

/* The most that packing everything may add to entering a room. */
enum { BAL_PACKING_TSTATES = 8 * BAL_FRAME_TSTATES };

typedef struct {
    const BalCoder *coder;
    GBytes *stream;
    int same_as; /* an earlier room with the same cells, or -1 */
    int tstates; /* of the whole of bal_unpack_room */
} BalPackedRoom;

typedef struct BalOffers BalOffers;

/* Nothing changes a packing once it is made, so plans and threads may share it. */
typedef struct {
    BalOffers *offers; /* which it is one of. They live and die together, so a reference to one serves for any */
    BalShape shape;
    GPtrArray *coders; /* one for each encoding that some room could take, chosen or not */
    BalUnpacker unpacker;
    BalPackedRoom *rooms;
    int cost;          /* rooms, index, tables, code, and scratch that is not free */
    int wait_bytes;    /* what the wait for its slowest room must save; 0 under a cap */
    int added_tstates; /* by which that room is slower than the first offer's; negative where it is quicker */
} BalPacking;

/* The request has at least one room, and need not outlive the call. The caller owns the result, the first offer. An
 * error about one room begins with its number. */
BalPacking *bal_packing_new(const BalPackRequest *request, GCancellable *cancellable, GError **error);
BalPacking *bal_packing_ref(BalPacking *packing);
void bal_packing_unref(BalPacking *packing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BalPacking, bal_packing_unref)

/* Where scratch comes cheap, another packing may make the whole game smaller; only the caller can tell. Offers count
 * from 0, and NULL follows the last. */
BalPacking *bal_packing_get_offer(const BalPacking *packing, int number);

/* Whether a search for `request` would find these very offers again. */
gboolean bal_packing_answers(const BalPacking *packing, const BalPackRequest *request);
