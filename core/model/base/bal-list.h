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

/* The item at an index inside the list, which must be a `Type`. It lives as long as the list holds it. */
#define bal_list_at(Type, list, index) ((const Type *)bal_list_expect(list, index, BAL_SHAPE(Type)))
gconstpointer bal_list_expect(const BalList *list, int index, const BalValueShape *shape)
    __attribute__((returns_nonnull));

/* A loop with `item` as each `Type` of the list in turn. The list must not change meanwhile. */
// NOLINTBEGIN(bugprone-macro-parentheses): these declare their arguments
#define bal_for_each(Type, item, list)                                                                      \
    for (const Type *item, *const *item##_slot = (gconstpointer)bal_list_expect_all(list, BAL_SHAPE(Type)), \
                                  *const *item##_end = item##_slot + bal_list_length(list);                 \
         item##_slot < item##_end && (item = *item##_slot, TRUE); item##_slot++)
// NOLINTEND(bugprone-macro-parentheses)
const gconstpointer *bal_list_expect_all(const BalList *list, const BalValueShape *shape);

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
#define bal_list_edit_at(Type, slot, index) ((Type *)bal_list_edit_expected(slot, index, BAL_SHAPE(Type)))
gpointer bal_list_edit_expected(const BalList **slot, int index, const BalValueShape *shape);
