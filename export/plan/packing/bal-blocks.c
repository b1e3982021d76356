#include "bal-blocks.h"

#include "bal-export-z80.h"

/* A bank and an address; and what the rooms' routine does before it is the blocks'. */
enum { FAR_POINTER_BYTES = 3, ROOM_ENTRY_BYTES = 4, MOST_SHORT_BLOCK = 255 };

typedef struct {
    BalBankPlace place;
    GBytes *bytes;
    GArray *shares;
} Banked;

gboolean bal_plan_uses_own_zx0(const BalPlan *plan)
{
    return *plan->project->settings->zx0_routine && plan->project->settings->zx0_format;
}

BalZx0Format bal_plan_get_block_format(const BalPlan *plan)
{
    return bal_plan_uses_own_zx0(plan) ? (BalZx0Format)plan->project->settings->zx0_format : BAL_ZX0_FORMAT_2;
}

gboolean bal_plan_banks_blocks(const BalPlan *plan)
{
    return plan->project->settings->packs_all && plan->banking;
}

GBytes *bal_plan_pack_with(BalPlan *plan, const guint8 *bytes, int size, guint8 kind, BalPacker pack)
{
    GByteArray *question = g_byte_array_append(g_byte_array_new(), bytes, size);
    g_autoptr(GBytes) key = g_byte_array_free_to_bytes(g_byte_array_append(question, &kind, 1));
    GBytes *stream = g_hash_table_lookup(plan->streams, key);
    if (stream)
        return stream;
    stream = plan->earlier_streams ? g_hash_table_lookup(plan->earlier_streams, key) : NULL;
    stream = stream ? g_bytes_ref(stream) : pack(bytes, size, kind);
    g_hash_table_insert(plan->streams, g_steal_pointer(&key), stream);
    return stream;
}

static GBytes *pack_zx0(const guint8 *bytes, int size, guint8 format)
{
    return bal_zx0_pack(bytes, size, (BalZx0Format)format);
}

GBytes *bal_plan_pack_block(BalPlan *plan, const guint8 *bytes, int size, BalZx0Format format)
{
    return bal_plan_pack_with(plan, bytes, size, format, pack_zx0);
}

BalBlockCost bal_plan_weigh_block(BalPlan *plan, const guint8 *bytes, int size)
{
    GBytes *stream = bal_plan_pack_block(plan, bytes, size, bal_plan_get_block_format(plan));
    return (BalBlockCost){bal_plan_banks_blocks(plan) ? FAR_POINTER_BYTES : (int)g_bytes_get_size(stream),
                          bal_zx0_unpack(g_bytes_get_data(stream, NULL), bal_plan_get_block_format(plan), NULL)};
}

void bal_unit_shared_bytes(BalUnit *unit, GBytes *bytes, const GArray *shares)
{
    gsize size = 0;
    const guint8 *data = g_bytes_get_data(bytes, &size);
    gint64 whole = 0;
    for (guint i = 0; i < shares->len; i++)
        whole += g_array_index(shares, BalShare, i).size;

    BalId asset = unit->asset;
    gint64 passed = 0;
    for (guint i = 0; i < shares->len; i++) {
        gsize from = size * passed / MAX(whole, 1);
        passed += g_array_index(shares, BalShare, i).size;
        gsize to = size * passed / MAX(whole, 1);
        unit->asset = g_array_index(shares, BalShare, i).asset;
        if (to > from)
            bal_unit_bytes(unit, data + from, to - from, BAL_BYTES_PER_LINE);
    }
    unit->asset = asset;
}

static GArray *copy_shares(const BalUnit *unit, const GArray *shares)
{
    if (shares)
        return g_array_copy((GArray *)shares);
    return g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(BalShare)), &(BalShare){unit->asset, 1}, 1);
}

static void clear_banked(gpointer data)
{
    g_bytes_unref(((Banked *)data)->bytes);
    g_array_unref(((Banked *)data)->shares);
}

gboolean bal_plan_add_to_bank(BalPlan *plan, const BalUnit *unit, GBytes *bytes, const GArray *shares,
                              BalBankPlace *place)
{
    if (!bal_plan_banks_blocks(plan) ||
        !bal_banking_append(plan->banking, plan->project, (int)g_bytes_get_size(bytes), place))
        return FALSE;
    if (!plan->banked_blocks) {
        plan->banked_blocks = g_array_new(FALSE, FALSE, sizeof(Banked));
        g_array_set_clear_func(plan->banked_blocks, clear_banked);
    }
    g_array_append_vals(plan->banked_blocks, &(Banked){*place, g_bytes_ref(bytes), copy_shares(unit, shares)}, 1);
    return TRUE;
}

void bal_plan_add_block(BalPlan *plan, BalUnit *unit, const char *label, const guint8 *bytes, int size,
                        const GArray *shares)
{
    GBytes *stream = bal_plan_pack_block(plan, bytes, size, bal_plan_get_block_format(plan));
    g_autoptr(GArray) owners = copy_shares(unit, shares);
    BalBankPlace place = {0};
    gboolean is_banked = bal_plan_add_to_bank(plan, unit, stream, owners, &place);
    plan->has_blocks = TRUE;
    bal_unit_label(unit, "%s", label);
    if (bal_plan_banks_blocks(plan)) {
        bal_unit_numbers(unit, &place.bank, 1, FALSE, 1);
        bal_unit_word(unit, is_banked ? NULL : label, is_banked ? place.address : FAR_POINTER_BYTES);
    }
    if (!is_banked)
        bal_unit_shared_bytes(unit, stream, owners);
}

void bal_plan_add_bank_blocks(const BalPlan *plan, BalUnit *unit, int bank)
{
    for (guint i = 0; plan->banked_blocks && i < plan->banked_blocks->len; i++) {
        const Banked *block = &g_array_index(plan->banked_blocks, Banked, i);
        if (block->place.bank != bank)
            continue;
        bal_bank_add_gap(unit, block->place.gap);
        bal_unit_label(unit, "bal_bank_block_%u", i);
        bal_unit_shared_bytes(unit, block->bytes, block->shares);
    }
}

static gboolean rooms_use_zx0(const BalPlan *plan)
{
    for (int i = 0; i < plan->packing->unpacker.count; i++)
        if (plan->packing->unpacker.coders[i]->encoding == &bal_zx0_encoding)
            return TRUE;
    return FALSE;
}

/* Returns the label of the routine that unpacks from HL to DE. */
static const char *add_decoder(BalPlan *plan, BalUnit *unit)
{
    if (bal_plan_uses_own_zx0(plan)) {
        bal_unit_label(unit, "bal_unpack_block");
        bal_unit_jump(unit, "bal_own_zx0");
    } else if (rooms_use_zx0(plan) && bal_shape_count_cells(&plan->packing->shape) > MOST_SHORT_BLOCK) {
        bal_unit_alias_within(unit, "bal_unpack_block", "bal_unpack_zx0", ROOM_ENTRY_BYTES);
    } else {
        /* Small rooms have a quicker routine, which cannot count past a byte but has the same inner labels. */
        g_autoptr(GString) source = g_string_new(NULL);
        int size = bal_zx0_link(source);
        g_string_replace(source, "bal_unpack_zx0_", "bal_unpack_block_", 0);
        bal_unit_code(unit, source->str, size);
    }
    return "bal_unpack_block";
}

void bal_plan_add_block_decoder(BalPlan *plan, BalUnit *unit)
{
    if (!plan->has_blocks)
        add_decoder(plan, unit);
}

int bal_plan_count_block_decoder(BalPlan *plan)
{
    g_autoptr(BalUnit) trial = bal_unit_new("", BAL_PART_DRAWING);
    bal_plan_add_block_decoder(plan, trial);
    return bal_unit_count_bytes(trial);
}

void bal_plan_add_block_routines(BalPlan *plan, BalUnit *unit)
{
    if (!plan->has_blocks)
        return;
    const char *decoder = add_decoder(plan, unit);
    if (bal_plan_banks_blocks(plan))
        bal_unit_routine(unit, &bal_z80_fetch_block, plan->symbols);
    else
        bal_unit_alias(unit, "bal_fetch_block", decoder);
}

void bal_plan_clear_blocks(BalPlan *plan)
{
    plan->has_blocks = FALSE;
    g_clear_pointer(&plan->banked_blocks, g_array_unref);
    if (plan->banking)
        bal_banking_keep_rooms(plan->banking);
}
