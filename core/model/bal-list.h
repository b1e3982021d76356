/* An ordered list of values, itself a value. The functions that change one take the slot, in a draft, that holds it. */
#pragma once

#include "bal-value.h"

typedef struct {
    BalValue value;
    gconstpointer items[];
} BalList;

BAL_DECLARE_VALUE(BalList)

BalList *bal_list_new(void);

static inline int bal_list_length(const BalList *list)
{
    return (int)((list->value.size - sizeof *list) / sizeof *list->items);
}

/* NULL outside the list. */
gconstpointer bal_list_get(const BalList *list, int index);

/* -1 and NULL where no item has that id. */
int bal_list_index(const BalList *list, BalId id);
gconstpointer bal_list_find(const BalList *list, BalId id);

/* These three use up the caller's reference to `item`. */
void bal_list_insert(const BalList **slot, int index, gconstpointer item);
void bal_list_append(const BalList **slot, gconstpointer item);
void bal_list_replace(const BalList **slot, int index, gconstpointer item);

void bal_list_remove(const BalList **slot, int index);

/* Each returns an item, which must exist, as a draft. */
gpointer bal_list_edit(const BalList **slot, int index);
gpointer bal_list_edit_by_id(const BalList **slot, BalId id);
