/* Turns users' names into parts of labels. */
#pragma once

#include "bal-names.h"

/* The words that have been given out. */
typedef GHashTable BalLabels;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BalLabels, g_hash_table_unref)

BalLabels *bal_labels_new(void);

/* As bal_label_spell(), but unlike any earlier one: `number` stands in for nothing, and follows a word that is taken.
 * `labels` keeps the result. */
const char *bal_labels_claim(BalLabels *labels, const char *name, int number);

/* `start`, and then `word` in capitals. */
char *bal_label_constant(const char *start, const char *word);
