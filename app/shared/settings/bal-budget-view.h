/* How a budget looks, wherever it is shown. */
#pragma once

#include "bal-asset-costs.h"
#include "bal-budget.h"
#include "bal-memory-bar.h"

guint32 bal_part_get_rgb(BalPart part);
void bal_memory_bar_show_budget(BalMemoryBar *bar, const BalBudget *budget);

/* "1,200 bytes"; and the same for a cost, with what lies in banks. The caller frees both. */
char *bal_format_bytes(int bytes);
char *bal_cost_describe(const BalCost *cost);
