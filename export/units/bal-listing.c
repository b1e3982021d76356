#include "bal-listing.h"

#include <string.h>

enum { LONGEST_COMMENT = 110 };

const BalUnit *bal_listing_find(const BalListing *listing, const char *name)
{
    return bal_units_find(listing->units, name);
}

GPtrArray *bal_listing_find_roots(const BalListing *listing)
{
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
    g_hash_table_add(taken, "game");
    g_hash_table_add(taken, "example");
    for (guint i = 0; i < listing->units->len; i++) {
        const GArray *items = ((const BalUnit *)listing->units->pdata[i])->items;
        gboolean is_example = g_str_equal(((const BalUnit *)listing->units->pdata[i])->name, "example");
        for (guint j = 0; !is_example && j < items->len; j++)
            if (g_array_index(items, BalItem, j).kind == BAL_ITEM_INCLUDE)
                g_hash_table_add(taken, g_array_index(items, BalItem, j).name);
    }

    GPtrArray *roots = g_ptr_array_new();
    g_ptr_array_add(roots, (gpointer)bal_listing_find(listing, "game"));
    for (guint i = 0; i < listing->units->len; i++)
        if (!g_hash_table_contains(taken, ((const BalUnit *)listing->units->pdata[i])->name))
            g_ptr_array_add(roots, listing->units->pdata[i]);
    return roots;
}

GPtrArray *bal_listing_flatten(const BalListing *listing, const BalUnit *unit)
{
    GPtrArray *items = g_ptr_array_new();
    for (guint i = 0; i < unit->items->len; i++) {
        BalItem *item = &g_array_index(unit->items, BalItem, i);
        g_ptr_array_add(items, item);
        if (item->kind == BAL_ITEM_INCLUDE)
            g_ptr_array_extend_and_steal(items, bal_listing_flatten(listing, bal_listing_find(listing, item->name)));
    }
    return items;
}

GHashTable *bal_renames_new(const BalSettings *settings)
{
    GHashTable *renames = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    g_hash_table_insert(renames, "bal_own_zx0", g_strdup(settings->zx0_routine));
    return renames;
}

static void append_name(GString *text, const char *name, const char *prefix, GHashTable *renames)
{
    const char *renamed = renames ? g_hash_table_lookup(renames, name) : NULL;
    if (renamed) {
        g_string_append(text, renamed);
        return;
    }
    for (const char *at = prefix; *at; at++)
        g_string_append_c(text, *name == 'b' ? *at : g_ascii_toupper(*at));
    g_string_append(text, name + strlen("bal"));
}

char *bal_apply_prefix(const char *text, const char *prefix, GHashTable *renames)
{
    GString *result = g_string_new(NULL);
    const char *copied = text;
    for (const char *at = text; *at;) {
        const char *word = at;
        while (g_ascii_isalnum(*at) || *at == '_')
            at++;
        if (at == word) {
            at++;
        } else if (g_ascii_strncasecmp(word, "bal_", strlen("bal_")) == 0) {
            g_autofree char *name = g_strndup(word, at - word);
            append_name(g_string_append_len(result, copied, word - copied), name, prefix, renames);
            copied = at;
        }
    }
    return g_string_free(g_string_append(result, copied), FALSE);
}

char *bal_make_comment(const char *text, const char *unsafe)
{
    g_autofree char *ascii = g_str_to_ascii(text, "C");
    for (char *at = ascii; *at; at++)
        if (!g_ascii_isprint(*at) || strchr(unsafe, *at))
            *at = ' ';
    return g_strchomp(g_strndup(ascii, LONGEST_COMMENT));
}
