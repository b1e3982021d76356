#include "bal-machine-choice.h"

#include "bal-controls.h"

void bal_machine_choice_show(gpointer chooser, const BalMachine *const *machines, const BalMachine *chosen)
{
    g_autoptr(GPtrArray) titles = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    int index = 0;
    for (int i = 0; machines[i]; i++) {
        g_ptr_array_add(titles, (char *)machines[i]->title);
        if (g_str_equal(machines[i]->name, chosen->name))
            index = i;
    }
    bal_choice_show(chooser, (const char *const *)titles->pdata, index);
}

void bal_tile_size_choice_show(gpointer chooser, int size)
{
    bal_choice_show(chooser, (const char *[]){"8 × 8", "16 × 16", "32 × 32", NULL},
                    g_bit_nth_msf(size / BAL_CHAR_SIZE, -1));
}

int bal_tile_size_choice_get(gpointer chooser)
{
    guint chosen = 0;
    g_object_get(chooser, "selected", &chosen, NULL);
    return BAL_CHAR_SIZE << chosen;
}
