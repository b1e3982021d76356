#include "bal-asset-costs.h"

#include "bal-plan-private.h"

#include <glib/gi18n.h>

typedef struct {
    int bytes[BAL_PART_COUNT], bank_bytes[BAL_PART_COUNT];
} Tally;

/* An item in a bank has no part of its own. */
static BalPart find_banked_part(BalAsset asset)
{
    for (BalPart part = 0; asset.kind && asset.kind != &bal_room_kind && part < BAL_PART_COUNT; part++)
        if (g_str_equal(asset.kind->part, bal_parts[part].key))
            return part;
    return BAL_PART_ROOMS;
}

static void tally_item(const BalPlan *plan, GHashTable *tallies, const BalItem *item)
{
    Tally *tally = g_hash_table_lookup(tallies, GUINT_TO_POINTER(item->asset));
    if (!tally) {
        tally = g_new0(Tally, 1);
        g_hash_table_insert(tallies, GUINT_TO_POINTER(item->asset), tally);
    }
    if (item->part == BAL_PART_IN_BANK)
        tally->bank_bytes[find_banked_part(bal_project_find_asset(plan->project, item->asset))] += item->size;
    else
        tally->bytes[item->part] += item->size;
}

/* A Tally by the id of each asset that has bytes; of only one, unless `only` is BAL_NO_ID. */
static GHashTable *tally_assets(const BalPlan *plan, BalId only)
{
    GHashTable *tallies = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    for (guint i = 0; i < plan->units->len; i++) {
        const BalUnit *unit = plan->units->pdata[i];
        for (guint j = 0; j < unit->items->len; j++) {
            const BalItem *item = &g_array_index(unit->items, BalItem, j);
            if (item->size && item->asset != BAL_NO_ID && (only == BAL_NO_ID || item->asset == only))
                tally_item(plan, tallies, item);
        }
    }
    return tallies;
}

static gboolean is_wanted(BalPart part, int wanted)
{
    return wanted == BAL_EVERY_PART || wanted == (int)part;
}

/* `tally` may be NULL. */
static BalCost sum_tally(BalAsset asset, const Tally *tally, int wanted)
{
    BalCost cost = {.asset = asset};
    int most = 0;
    for (BalPart part = 0; tally && part < BAL_PART_COUNT; part++) {
        if (!is_wanted(part, wanted))
            continue;
        cost.bytes += tally->bytes[part];
        cost.bank_bytes += tally->bank_bytes[part];
        if (tally->bytes[part] + tally->bank_bytes[part] > most) {
            most = tally->bytes[part] + tally->bank_bytes[part];
            cost.part = part;
        }
    }
    return cost;
}

BalCost bal_plan_count_asset(const BalPlan *plan, BalId id)
{
    g_autoptr(GHashTable) tallies = tally_assets(plan, id);
    return sum_tally(bal_project_find_asset(plan->source, id), g_hash_table_lookup(tallies, GUINT_TO_POINTER(id)),
                     BAL_EVERY_PART);
}

/* Takes what it adds from `left`, which has the bytes of each part. */
static void add_assets(GArray *costs, const BalPlan *plan, int wanted, int *left)
{
    g_autoptr(GHashTable) tallies = tally_assets(plan, BAL_NO_ID);
    bal_for_each_kind (kind)
        for (int number = 0; number < bal_list_length(bal_kind_get_list(kind, plan->source)); number++) {
            BalAsset asset = bal_project_get_asset(plan->source, kind, number);
            const Tally *tally = g_hash_table_lookup(tallies, GUINT_TO_POINTER(asset.value->id));
            BalCost cost = sum_tally(asset, tally, wanted);
            if (cost.bytes + cost.bank_bytes == 0)
                continue;
            cost.name = bal_asset_get_name(asset);
            g_array_append_val(costs, cost);
            for (BalPart part = 0; part < BAL_PART_COUNT; part++)
                left[part] -= tally->bytes[part];
        }
}

static void add_other(GArray *costs, const char *name, BalPart part, int bytes)
{
    if (bytes > 0)
        g_array_append_vals(costs, &(BalCost){.name = g_strdup(name), .part = part, .bytes = bytes}, 1);
}

static void add_remainder(GArray *costs, const BalPlan *plan, BalPart part, int bytes)
{
    if (part == BAL_PART_BUFFERS) {
        for (const BalBuffer *buffer = plan->memory.buffers; buffer < plan->memory.buffers + plan->memory.count;
             buffer++)
            if (bytes > 0 && !(buffer->traits & BAL_BUFFER_IS_SYSTEMS))
                add_other(costs, _(buffer->title), part, buffer->size - buffer->lent);
    } else if (part == BAL_PART_RESERVED) {
        bal_for_each (BalReservation, region, plan->project->settings->reserved)
            add_other(costs, *region->name ? region->name : bal_part_get_title(part), part, region->bytes);
    } else {
        add_other(costs, _(bal_parts[part].remainder), part, bytes);
    }
}

static int largest_first(gconstpointer a, gconstpointer b)
{
    const BalCost *first = a;
    const BalCost *second = b;
    return second->bytes + second->bank_bytes - first->bytes - first->bank_bytes;
}

static void clear_cost(gpointer data)
{
    g_free(((BalCost *)data)->name);
}

GArray *bal_plan_list_costs(const BalPlan *plan, int part)
{
    GArray *costs = g_array_new(FALSE, FALSE, sizeof(BalCost));
    g_array_set_clear_func(costs, clear_cost);
    BalBudget left = plan->budget;
    add_assets(costs, plan, part, left.parts);
    for (BalPart each = 0; each < BAL_PART_COUNT; each++)
        if (is_wanted(each, part))
            add_remainder(costs, plan, each, left.parts[each]);
    g_array_sort(costs, largest_first);
    return costs;
}
