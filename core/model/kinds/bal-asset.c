#include "bal-asset.h"

#include <glib/gi18n.h>

BalAsset bal_project_get_asset(const BalProject *project, const BalKind *kind, int number)
{
    const BalValue *value = bal_list_get(bal_kind_get_list(kind, project), number);
    return value ? (BalAsset){kind, value, number} : (BalAsset){0};
}

BalAsset bal_project_find_asset(const BalProject *project, BalId id)
{
    bal_for_each_kind (kind) {
        int number = bal_list_index(bal_kind_get_list(kind, project), id);
        if (number >= 0)
            return bal_project_get_asset(project, kind, number);
    }
    return (BalAsset){0};
}

char *bal_asset_get_name(BalAsset asset)
{
    g_return_val_if_fail(asset.value, NULL);
    const char *name = asset.kind->name_at ? G_STRUCT_MEMBER(const char *, asset.value, asset.kind->name_at) : "";
    return *name ? g_strdelimit(g_strdup(name), "\r\n", ' ') : g_strdup_printf(_(asset.kind->unnamed), asset.number);
}

GArray *bal_project_find_users(const BalProject *project, BalId id)
{
    GArray *users = g_array_new(FALSE, FALSE, sizeof(BalAsset));
    /* A reference that is not set holds BAL_NO_ID, and is no use of anything. */
    if (id == BAL_NO_ID)
        return users;
    bal_for_each_kind (kind)
        for (int number = 0; number < bal_list_length(bal_kind_get_list(kind, project)); number++) {
            BalAsset asset = bal_project_get_asset(project, kind, number);
            if (kind->uses(project, asset.value, id))
                g_array_append_val(users, asset);
        }
    return users;
}

gboolean bal_project_uses(const BalProject *project, BalId id)
{
    g_autoptr(GArray) users = bal_project_find_users(project, id);
    return users->len > 0 || (id != BAL_NO_ID && (project->play.hero == id || project->start_room == id));
}

gpointer bal_project_copy_asset(BalProject *draft, BalAsset asset, GHashTable *ids, GError **error)
{
    g_return_val_if_fail(asset.value && asset.kind->simple, NULL);
    /* The copy takes the place of a blank, since `add` knows the limit and what a new one means to the project. */
    const BalValue *blank = asset.kind->simple->add(draft, bal_picture_new, error);
    if (!blank)
        return NULL;
    BalValue *copy = bal_value_copy(asset.value);
    copy->id = blank->id;
    asset.kind->simple->renumber(copy, draft, ids);
    const BalList **list = bal_kind_edit_list(asset.kind, draft);
    bal_list_replace(list, bal_list_length(*list) - 1, copy);
    return copy;
}

static gconstpointer find_same(const BalProject *project, BalAsset asset, GHashTable *ids)
{
    /* Renumbered against a draft that is thrown away, so that no ids are spent on an asset that is there already. */
    g_autoptr(BalProject) scratch = bal_value_copy(project);
    gpointer given = bal_value_copy(asset.value);
    asset.kind->simple->renumber(given, scratch, ids);
    const BalList *list = bal_kind_get_list(asset.kind, project);
    int number = 0;
    while (number < bal_list_length(list) && !asset.kind->simple->is_same(bal_list_get(list, number), given))
        number++;
    bal_value_unref(given);
    return bal_list_get(list, number);
}

gconstpointer bal_project_merge_asset(BalProject *draft, BalAsset asset, GHashTable *ids, GError **error)
{
    g_return_val_if_fail(asset.value && asset.kind->simple && ids, NULL);
    gconstpointer merged = find_same(draft, asset, ids);
    if (!merged)
        merged = bal_project_copy_asset(draft, asset, ids, error);
    if (merged)
        bal_pair_ids(ids, asset.value, merged);
    return merged;
}

void bal_project_move_asset(BalProject *draft, BalId id, int number)
{
    BalAsset asset = bal_project_find_asset(draft, id);
    g_return_if_fail(asset.value);
    const BalList **list = bal_kind_edit_list(asset.kind, draft);
    gconstpointer held = bal_value_ref(asset.value);
    bal_list_remove(list, asset.number);
    bal_list_insert(list, CLAMP(number, 0, bal_list_length(*list)), held);
}

gboolean bal_project_packs_kind(const BalProject *project, const BalKind *kind)
{
    return kind->unpacked_at && (kind->always_packs || project->settings->packs_all);
}

gboolean bal_asset_stays_unpacked(BalAsset asset)
{
    return asset.value && asset.kind->unpacked_at &&
           G_STRUCT_MEMBER(const gboolean, asset.value, asset.kind->unpacked_at);
}

void bal_project_keep_unpacked(BalProject *draft, BalId id, gboolean stays_unpacked)
{
    BalAsset asset = bal_project_find_asset(draft, id);
    g_return_if_fail(asset.value && asset.kind->unpacked_at);
    gpointer edited = bal_list_edit(bal_kind_edit_list(asset.kind, draft), asset.number);
    G_STRUCT_MEMBER(gboolean, edited, asset.kind->unpacked_at) = stays_unpacked;
}
