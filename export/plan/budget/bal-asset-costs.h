/* A plan's bytes, asset by asset. */
#pragma once

#include "bal-asset.h"
#include "bal-part.h"
#include "bal-plan.h"

enum { BAL_EVERY_PART = -1 };

typedef struct {
    BalAsset asset; /* of the plan's project; none for a buffer, a reserved region, or what a part's assets share */
    char *name;
    BalPart part;   /* that holds the most of it */
    int bytes;      /* that count against the limit */
    int bank_bytes; /* which do not */
} BalCost;

/* A new array of BalCost, largest first. Their `bytes` add up to that part of the budget or, for BAL_EVERY_PART, to its
 * total. Assets that are packed together divide the block by their sizes, and what two have alike is the first's. */
GArray *bal_plan_list_costs(const BalPlan *plan, int part);

/* The figures of one asset, with no name. They are 0 where nothing of it is exported. */
BalCost bal_plan_count_asset(const BalPlan *plan, BalId id);
