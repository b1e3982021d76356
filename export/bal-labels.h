/* Turns users' names into parts of labels. */
#pragma once

#include <glib.h>

/* The words that have been given out. */
typedef GHashTable BalLabels;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BalLabels, g_hash_table_unref)

BalLabels *bal_labels_new(void);

/* The name in capitals, digits and underscores, which may leave nothing. With a prefix it makes a label that every
 * assembler reads whole. */
char *bal_label_spell(const char *name);

/* The same, but unlike any earlier one: `number` stands in for nothing, and follows a word that is taken. `labels`
 * keeps the result. */
const char *bal_labels_claim(BalLabels *labels, const char *name, int number);

/* `start`, and then `word` in capitals. */
char *bal_label_constant(const char *start, const char *word);
