#include "bal-sets.h"

#include <stdlib.h>

struct BalSets {
    GPtrArray *all;      /* of GBytes */
    GHashTable *numbers; /* of each of those */
};

BalSets *bal_sets_new(void)
{
    BalSets *sets = g_new(BalSets, 1);
    sets->all = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    sets->numbers = g_hash_table_new(g_bytes_hash, g_bytes_equal);
    g_autoptr(GArray) none = g_array_new(FALSE, FALSE, sizeof(int));
    bal_sets_add(sets, none);
    return sets;
}

void bal_sets_free(BalSets *sets)
{
    g_hash_table_unref(sets->numbers);
    g_ptr_array_unref(sets->all);
    g_free(sets);
}

static int compare(gconstpointer one, gconstpointer other)
{
    return (*(const int *)one > *(const int *)other) - (*(const int *)one < *(const int *)other);
}

int bal_sets_add(BalSets *sets, GArray *members)
{
    g_array_sort(members, compare);
    guint kept = 0;
    for (guint i = 0; i < members->len; i++)
        if (kept == 0 || g_array_index(members, int, i) != g_array_index(members, int, kept - 1))
            g_array_index(members, int, kept++) = g_array_index(members, int, i);
    g_array_set_size(members, kept);

    g_autoptr(GBytes) set = g_bytes_new(members->data, kept * sizeof(int));
    gpointer number = NULL;
    if (g_hash_table_lookup_extended(sets->numbers, set, NULL, &number))
        return GPOINTER_TO_INT(number);
    g_hash_table_insert(sets->numbers, set, GUINT_TO_POINTER(sets->all->len));
    g_ptr_array_add(sets->all, g_steal_pointer(&set));
    return (int)sets->all->len - 1;
}

int bal_sets_add_one(BalSets *sets, int set, int member)
{
    int count = 0;
    const int *old = bal_sets_get(sets, set, &count);
    g_autoptr(GArray) members = g_array_new(FALSE, FALSE, sizeof(int));
    g_array_append_val(g_array_append_vals(members, old, count), member);
    return bal_sets_add(sets, members);
}

const int *bal_sets_get(const BalSets *sets, int set, int *count)
{
    gsize size = 0;
    const int *members = g_bytes_get_data(sets->all->pdata[set], &size);
    *count = (int)(size / sizeof *members);
    return members;
}

gboolean bal_sets_has(const BalSets *sets, int set, int member)
{
    int count = 0;
    const int *members = bal_sets_get(sets, set, &count);
    return count > 0 && bsearch(&member, members, count, sizeof member, compare) != NULL;
}

int bal_sets_count(const BalSets *sets)
{
    return (int)sets->all->len;
}
