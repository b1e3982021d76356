#include "bal-labels.h"

BalLabels *bal_labels_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

const char *bal_labels_claim(BalLabels *labels, const char *name, int number)
{
    g_autofree char *spelled = bal_label_spell(name);
    g_autofree char *wanted = *spelled ? g_strdup(spelled) : g_strdup_printf("%d", number);
    char *word = g_strdup(wanted);
    for (int suffix = number; g_hash_table_contains(labels, word); suffix++) {
        g_free(word);
        word = g_strdup_printf("%s_%d", wanted, suffix);
    }
    g_hash_table_add(labels, word);
    return word;
}

char *bal_label_constant(const char *start, const char *word)
{
    g_autofree char *capitals = g_ascii_strup(word, -1);
    return g_strconcat(start, capitals, NULL);
}
