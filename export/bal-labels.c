#include "bal-labels.h"

enum { LONGEST_WORD = 28 };

BalLabels *bal_labels_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

char *bal_label_spell(const char *name)
{
    g_autofree char *ascii = g_str_to_ascii(name, "C");
    GString *word = g_string_new(NULL);
    for (const char *at = ascii; *at && word->len < LONGEST_WORD; at++) {
        if (!g_ascii_isalnum(*at))
            continue;
        if (word->len && !g_ascii_isalnum(at[-1]))
            g_string_append_c(word, '_');
        g_string_append_c(word, g_ascii_toupper(*at));
    }
    return g_string_free(word, FALSE);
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
