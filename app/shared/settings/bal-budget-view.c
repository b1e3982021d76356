#include "bal-budget-view.h"

#include "bal-controls.h"
#include "bal-export.h"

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

void bal_encoding_choice_show(gpointer chooser, const char *encoding)
{
    g_autoptr(GPtrArray) titles = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    g_ptr_array_add(titles, (gpointer)C_("encoding", "Automatic"));
    for (int i = 0; bal_export_get_encoding_name(i); i++)
        g_ptr_array_add(titles, (gpointer)bal_export_get_encoding_name(i));
    guint chosen = 0;
    g_ptr_array_find_with_equal_func(titles, encoding, g_str_equal, &chosen);
    bal_choice_show(chooser, (const char *const *)titles->pdata, (int)chosen);
}

const char *bal_encoding_choice_get(gpointer chooser)
{
    guint chosen = 0;
    g_object_get(chooser, "selected", &chosen, NULL);
    return bal_export_get_encoding_name((int)chosen - 1);
}
