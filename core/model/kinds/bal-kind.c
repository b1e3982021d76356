#include "bal-kind.h"

#define ADDRESS(name) &(name),
const BalKind *const bal_kinds[] = {BAL_KINDS(ADDRESS) NULL};

_Static_assert(BAL_PROJECT_LIST_COUNT == G_N_ELEMENTS(bal_kinds) - 1,
               "each list of BalProject needs a row in BAL_KINDS");

const BalKind *bal_kind_find(const char *key)
{
    bal_for_each_kind (kind)
        if (g_strcmp0(kind->key, key) == 0)
            return kind;
    return NULL;
}

int bal_kind_get_index(const BalKind *kind)
{
    for (int index = 0; bal_kinds[index]; index++)
        if (bal_kinds[index] == kind)
            return index;
    g_return_val_if_reached(0);
}

const BalList *bal_kind_get_list(const BalKind *kind, const BalProject *project)
{
    return G_STRUCT_MEMBER(const BalList *, project, kind->list_at);
}

const BalList **bal_kind_edit_list(const BalKind *kind, BalProject *draft)
{
    return G_STRUCT_MEMBER_P(draft, kind->list_at);
}

void bal_converts_nothing(gpointer asset, BalConverter *converter)
{
}

gboolean bal_uses_nothing(const BalProject *project, gconstpointer asset, BalId id)
{
    return FALSE;
}

void bal_renumbers_nothing(gpointer copy, BalProject *draft, GHashTable *ids)
{
}

BalId bal_translate_id(GHashTable *ids, BalId id)
{
    BalId merged = ids ? GPOINTER_TO_UINT(g_hash_table_lookup(ids, GUINT_TO_POINTER(id))) : BAL_NO_ID;
    return merged == BAL_NO_ID ? id : merged;
}

void bal_pair_ids(GHashTable *ids, gconstpointer from, gconstpointer merged)
{
    g_return_if_fail(from && merged);
    g_hash_table_insert(ids, GUINT_TO_POINTER(((const BalValue *)from)->id),
                        GUINT_TO_POINTER(((const BalValue *)merged)->id));
}
