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
