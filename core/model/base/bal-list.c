#include "bal-list.h"

#include <string.h>

/* Parts to the very end. */
BAL_DEFINE_VALUE(BalList, G_MAXSIZE, G_MAXSIZE)

BalList *bal_list_new(void)
{
    return bal_value_new(BAL_SHAPE(BalList), sizeof(BalList));
}

gconstpointer bal_list_get(const BalList *list, int index)
{
    return index >= 0 && index < bal_list_length(list) ? list->items[index] : NULL;
}

gconstpointer bal_list_expect(const BalList *list, int index, const BalValueShape *shape)
{
    const BalValue *item = bal_list_get(list, index);
    g_assert(item && item->shape == shape);
    return item;
}

const gconstpointer *bal_list_expect_all(const BalList *list, const BalValueShape *shape)
{
    /* A list holds one type. */
    if (bal_list_length(list) > 0)
        bal_list_expect(list, 0, shape);
    return list->items;
}

int bal_list_index(const BalList *list, BalId id)
{
    for (int i = 0; i < bal_list_length(list); i++)
        if (((const BalValue *)list->items[i])->id == id)
            return i;
    return -1;
}

gconstpointer bal_list_find(const BalList *list, BalId id)
{
    return bal_list_get(list, bal_list_index(list, id));
}

void bal_list_insert(const BalList **slot, int index, gconstpointer item)
{
    int length = bal_list_length(*slot);
    g_assert(index >= 0 && index <= length);

    BalList *list = bal_value_edit(slot);
    list->value.size += sizeof item;
    list = g_realloc(list, list->value.size);
    memmove(list->items + index + 1, list->items + index, (length - index) * sizeof item);
    list->items[index] = item;
    *slot = list;
}

void bal_list_append(const BalList **slot, gconstpointer item)
{
    bal_list_insert(slot, bal_list_length(*slot), item);
}

static gconstpointer *edit_slot(const BalList **slot, int index)
{
    g_assert(index >= 0 && index < bal_list_length(*slot));
    BalList *list = bal_value_edit(slot);
    return &list->items[index];
}

void bal_list_replace(const BalList **slot, int index, gconstpointer item)
{
    bal_value_take(edit_slot(slot, index), item);
}

void bal_list_remove(const BalList **slot, int index)
{
    gconstpointer *item = edit_slot(slot, index);
    BalList *list = bal_value_edit(slot);
    bal_value_unref(*item);
    list->value.size -= sizeof *item;
    memmove(item, item + 1, (bal_list_length(list) - index) * sizeof *item);
}

gpointer bal_list_edit(const BalList **slot, int index)
{
    return bal_value_edit(edit_slot(slot, index));
}

gpointer bal_list_edit_by_id(const BalList **slot, BalId id)
{
    return bal_list_edit(slot, bal_list_index(*slot, id));
}

gpointer bal_list_edit_expected(const BalList **slot, int index, const BalValueShape *shape)
{
    bal_list_expect(*slot, index, shape);
    return bal_list_edit(slot, index);
}
