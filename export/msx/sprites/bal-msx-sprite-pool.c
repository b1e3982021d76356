#include "bal-msx-sprite-pool.h"

#include "bal-blocks.h"
#include "msx/bal-msx-target.h"

/* The code that unpacks at loading, or on entering a room, besides the decoder. */
enum { LOADING_BYTES = 13, REFILLING_BYTES = 14 };

/* With the room's buffer and the hidden screen, this much still fits in an MSX of 8 KB. */
enum { MOST_WORK_BYTES = 2816 };

BalPool *bal_pool_new(const char *label)
{
    BalPool *pool = g_new(BalPool, 1);
    *pool = (BalPool){label, g_byte_array_new(),
                      g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL),
                      .owners = g_array_new(FALSE, FALSE, sizeof(BalShare))};
    return pool;
}

void bal_pool_free(BalPool *pool)
{
    g_byte_array_unref(pool->bytes);
    g_hash_table_unref(pool->offsets);
    g_array_unref(pool->owners);
    g_free(pool);
}

int bal_pool_add(BalPool *pool, const BalSprite *sprite, const guint8 *record, int size)
{
    g_autoptr(GBytes) key = g_bytes_new(record, size);
    if (!g_hash_table_contains(pool->offsets, key)) {
        g_hash_table_insert(pool->offsets, g_bytes_ref(key), GUINT_TO_POINTER(pool->bytes->len));
        g_byte_array_append(pool->bytes, record, size);
        g_array_append_vals(pool->owners, &(BalShare){sprite->value.id, size}, 1);
    }
    return GPOINTER_TO_INT(g_hash_table_lookup(pool->offsets, key));
}

void bal_pool_keep_plain(BalPool *pool)
{
    pool->plain_bytes = (int)pool->bytes->len;
}

/* Appends the records that begin from `from` and before `to`, and their owners. */
static void gather(const BalPool *pool, int from, int to, GByteArray *bytes, GArray *shares)
{
    int at = 0;
    for (guint i = 0; i < pool->owners->len; i++) {
        const BalShare *owner = &g_array_index(pool->owners, BalShare, i);
        if (at >= from && at < to) {
            g_byte_array_append(bytes, pool->bytes->data + at, owner->size);
            g_array_append_vals(shares, owner, 1);
        }
        at += owner->size;
    }
}

gboolean bal_pool_pack_to_video(BalPool *pool, BalPlan *plan, BalUnit *unit)
{
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    g_autoptr(GArray) shares = g_array_new(FALSE, FALSE, sizeof(BalShare));
    gather(pool, pool->plain_bytes, G_MAXINT, bytes, shares);
    GBytes *stream = bytes->len ? bal_plan_pack_block(plan, bytes->data, (int)bytes->len, BAL_ZX0_FORMAT_2) : NULL;
    if (!stream || g_bytes_get_size(stream) + LOADING_BYTES + bal_msx_count_unpacker_bytes(plan) >= bytes->len) {
        bal_pool_keep_plain(pool);
        return FALSE;
    }
    bal_unit_label(unit, "bal_packed_sprite_patterns");
    bal_unit_shared_bytes(unit, stream, shares);
    return TRUE;
}

static gboolean pays_in_work(BalPlan *plan, const GByteArray *bytes)
{
    if (bytes->len == 0 || plan->work.kept + bytes->len > MOST_WORK_BYTES)
        return FALSE;
    int decoder_bytes = plan->has_blocks ? 0 : bal_zx0_link(NULL);
    return bal_plan_weigh_block(plan, bytes->data, (int)bytes->len).bytes + REFILLING_BYTES + decoder_bytes <
           (int)bytes->len;
}

void bal_pools_pack_to_work(BalPool *const *pools, int count, BalPlan *plan, BalUnit *unit)
{
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    g_autoptr(GArray) shares = g_array_new(FALSE, FALSE, sizeof(BalShare));
    for (int i = 0; i < count; i++) {
        pools[i]->work_offset = plan->work.kept + (int)bytes->len;
        gather(pools[i], pools[i]->plain_bytes, G_MAXINT, bytes, shares);
    }
    if (!pays_in_work(plan, bytes)) {
        for (int i = 0; i < count; i++)
            bal_pool_keep_plain(pools[i]);
        return;
    }
    plan->work.holds_sprites = TRUE;
    bal_plan_add_block(plan, unit, "bal_packed_sprites", bytes->data, (int)bytes->len, shares);
    bal_plan_use_work(plan, plan->work.kept + (int)bytes->len,
                      bal_plan_weigh_block(plan, bytes->data, (int)bytes->len).tstates);
}

void bal_pool_add_plain(const BalPool *pool, BalUnit *unit)
{
    GByteArray *gathered = g_byte_array_new();
    g_autoptr(GArray) shares = g_array_new(FALSE, FALSE, sizeof(BalShare));
    gather(pool, 0, pool->plain_bytes, gathered, shares);
    g_autoptr(GBytes) bytes = g_byte_array_free_to_bytes(gathered);
    bal_unit_label(unit, "%s", pool->label);
    bal_unit_shared_bytes(unit, bytes, shares);
}

void bal_pool_add_address(const BalPool *pool, BalUnit *unit, int offset)
{
    if (offset < pool->plain_bytes)
        bal_unit_word(unit, pool->label, offset);
    else
        bal_unit_word(unit, "bal_work", pool->work_offset + offset - pool->plain_bytes);
}
