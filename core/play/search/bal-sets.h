/* Sets of numbers, each kept once, so that a set is named and compared by a number of its own. Set 0 is empty. */
#pragma once

#include <glib.h>

typedef struct BalSets BalSets;

BalSets *bal_sets_new(void);
void bal_sets_free(BalSets *sets);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BalSets, bal_sets_free)

/* `members` is of int. It is left sorted, and without repeats. */
int bal_sets_add(BalSets *sets, GArray *members);
int bal_sets_add_one(BalSets *sets, int set, int member);

/* In rising order. They live as long as `sets`. */
const int *bal_sets_get(const BalSets *sets, int set, int *count);

gboolean bal_sets_has(const BalSets *sets, int set, int member);
int bal_sets_count(const BalSets *sets);
