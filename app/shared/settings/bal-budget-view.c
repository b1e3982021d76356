#include "bal-budget-view.h"

#include "bal-controls.h"

#include <glib/gi18n.h>

guint32 bal_part_get_rgb(BalPart part)
{
    return bal_parts[part].rgb;
}

void bal_memory_bar_show_budget(BalMemoryBar *bar, const BalBudget *budget)
{
    BalMemoryPart parts[BAL_PART_COUNT];
    for (int part = 0; part < BAL_PART_COUNT; part++)
        parts[part] = (BalMemoryPart){bal_part_get_title(part), bal_part_get_rgb(part), budget->parts[part]};
    bal_memory_bar_show(bar, parts, BAL_PART_COUNT, budget->limit);
}

char *bal_format_bytes(int bytes)
{
    g_autofree char *count = bal_format_count(bytes);
    return g_strdup_printf(ngettext("%s byte", "%s bytes", bytes), count);
}

char *bal_cost_describe(const BalCost *cost)
{
    if (cost->bank_bytes == 0)
        return bal_format_bytes(cost->bytes);
    g_autofree char *all = bal_format_bytes(cost->bytes + cost->bank_bytes);
    g_autofree char *banked = bal_format_count(cost->bank_bytes);
    return cost->bytes ? g_strdup_printf(_("%s, %s in a bank"), all, banked) : g_strdup_printf(_("%s in a bank"), all);
}
