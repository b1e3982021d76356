#include "bal-plan-private.h"

const BalStore *bal_plan_get_store(const BalPlan *plan, const BalTileset *tileset)
{
    g_return_val_if_fail(plan->stores->len > 0, NULL);
    return plan->stores->pdata[bal_list_index(plan->project->tilesets, tileset->value.id)];
}

BalUnit *bal_plan_add_unit(BalPlan *plan, const char *name, BalPart part)
{
    BalUnit *unit = bal_unit_new(name, part);
    g_ptr_array_add(plan->units, unit);
    return unit;
}

void bal_plan_define(BalPlan *plan, BalUnit *unit, const char *name, int value)
{
    bal_unit_constant(unit, name, value);
    bal_symbols_set(plan->symbols, name, value);
}

BalListing bal_plan_get_listing(const BalPlan *plan)
{
    return (BalListing){plan->project, plan->units, &plan->memory};
}

int bal_plan_count_scratch(const BalPlan *plan)
{
    return MAX(bal_unpacker_count_scratch(&plan->packing->unpacker), plan->drawing_scratch);
}

int bal_plan_count_work_bytes(const BalPlan *plan)
{
    return MAX(plan->work.bytes, bal_plan_count_scratch(plan));
}

void bal_plan_use_work(BalPlan *plan, int bytes, int tstates)
{
    plan->work.bytes = MAX(plan->work.bytes, bytes);
    plan->work.tstates += tstates;
}

void bal_plan_move_to_work(BalPlan *plan, const char *label, int offset)
{
    g_autofree char *address = g_strdup_printf("bal_work + %d", offset);
    for (guint i = 0; i < plan->units->len; i++) {
        BalUnit *unit = plan->units->pdata[i];
        for (guint j = 0; j < unit->items->len; j++) {
            BalItem *item = &g_array_index(unit->items, BalItem, j);
            if (item->kind != BAL_ITEM_WORD || g_strcmp0(item->text, label) != 0)
                continue;
            g_free(item->text);
            item->text = g_strdup("bal_work");
            item->number += offset;
        }
        bal_unit_rename(unit, label, address);
    }
}
