#include "bal-master.h"

#include <stdlib.h>

BAL_DEFINE_VALUE(BalEntry, offsetof(BalEntry, name), sizeof(BalEntry))
BAL_DEFINE_VALUE(BalOrigins, sizeof(BalValue), sizeof(BalValue))
BAL_DEFINE_VALUE(BalMaster, offsetof(BalMaster, engine), sizeof(BalMaster))

BalMaster *bal_master_new(const char *engine)
{
    BalMaster *master = bal_value_new(BAL_SHAPE(BalMaster), sizeof *master);
    master->paths = bal_list_new();
    master->options = bal_list_new();
    master->digests = bal_list_new();
    master->origins = bal_value_new(BAL_SHAPE(BalOrigins), sizeof(BalOrigins));
    bal_text_set(&master->engine, engine);
    return master;
}

static int find_entry(const BalList *entries, const char *name)
{
    for (int i = 0; i < bal_list_length(entries); i++)
        if (g_str_equal(bal_list_at(BalEntry, entries, i)->name, name))
            return i;
    return -1;
}

const char *bal_entries_get(const BalList *entries, const char *name)
{
    int index = find_entry(entries, name);
    return index < 0 ? NULL : bal_list_at(BalEntry, entries, index)->text;
}

void bal_entries_set(const BalList **slot, const char *name, const char *text)
{
    BalEntry *entry = bal_value_new(BAL_SHAPE(BalEntry), sizeof *entry);
    bal_text_set(&entry->name, name);
    bal_text_set(&entry->text, text);
    int index = find_entry(*slot, name);
    if (index < 0)
        bal_list_append(slot, entry);
    else
        bal_list_replace(slot, index, entry);
}

void bal_numbers_set(GHashTable *numbers, BalId id, int number)
{
    g_hash_table_insert(numbers, GUINT_TO_POINTER(id), GINT_TO_POINTER(number));
}

int bal_numbers_get(GHashTable *numbers, BalId id)
{
    gpointer number = NULL;
    return g_hash_table_lookup_extended(numbers, GUINT_TO_POINTER(id), NULL, &number) ? GPOINTER_TO_INT(number)
                                                                                      : BAL_NO_ORIGIN;
}

static int compare_origins(const void *one, const void *other)
{
    BalId first = ((const BalOrigin *)one)->id;
    BalId second = ((const BalOrigin *)other)->id;
    return (first > second) - (first < second);
}

void bal_master_set_origins(BalMaster *draft, GHashTable *numbers)
{
    guint count = g_hash_table_size(numbers);
    BalOrigins *origins = bal_value_new(BAL_SHAPE(BalOrigins), sizeof *origins + count * sizeof(BalOrigin));
    BalOrigin *next = origins->items;
    GHashTableIter each;
    gpointer id = NULL;
    gpointer number = NULL;
    for (g_hash_table_iter_init(&each, numbers); g_hash_table_iter_next(&each, &id, &number);)
        *next++ = (BalOrigin){GPOINTER_TO_UINT(id), GPOINTER_TO_INT(number)};
    qsort(origins->items, count, sizeof(BalOrigin), compare_origins);
    bal_value_take(&draft->origins, origins);
}

int bal_master_find_origin(const BalMaster *master, BalId id)
{
    const BalOrigin *origin = master ? bsearch(&(BalOrigin){.id = id}, master->origins->items,
                                               bal_master_count_origins(master), sizeof(BalOrigin), compare_origins)
                                     : NULL;
    return origin ? origin->number : BAL_NO_ORIGIN;
}
