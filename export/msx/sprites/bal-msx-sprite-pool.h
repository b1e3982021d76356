/* The patterns, or the colours, of the MSX's sprites: each stored once, and packed where that is smaller. */
#pragma once

#include "bal-plan-private.h"

typedef struct {
    const char *label;
    GByteArray *bytes;
    GHashTable *offsets; /* by GBytes */
    GArray *owners;      /* a BalShare for each record: the first sprite to have it */
    int plain_bytes;     /* the first of them, which are not packed */
    int work_offset;     /* where the others lie, if they are unpacked into the work area */
} BalPool;

/* `label` is static. */
BalPool *bal_pool_new(const char *label);
void bal_pool_free(BalPool *pool);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BalPool, bal_pool_free)

/* Returns the record's offset. A pool's records are all of one size. */
int bal_pool_add(BalPool *pool, const BalSprite *sprite, const guint8 *record, int size);

/* What it holds so far will not be packed. */
void bal_pool_keep_plain(BalPool *pool);

/* Appends the rest as bal_packed_sprite_patterns, for bal_vram_unpack; or keeps it plain and returns FALSE. */
gboolean bal_pool_pack_to_video(BalPool *pool, BalPlan *plan, BalUnit *unit);

/* Appends the rest of each as one block, which the work area holds during play; or keeps them plain. */
void bal_pools_pack_to_work(BalPool *const *pools, int count, BalPlan *plan, BalUnit *unit);

/* Once one of those two has settled what is packed, these append what is not, and the word that addresses a record. */
void bal_pool_add_plain(const BalPool *pool, BalUnit *unit);
void bal_pool_add_address(const BalPool *pool, BalUnit *unit, int offset);
