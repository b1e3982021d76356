/* What can be asked of, and done to, an asset of any kind. */
#pragma once

#include "bal-kind.h"

/* Borrowed from its project. All zeros stands for none. */
typedef struct {
    const BalKind *kind;
    const BalValue *value;
    int number;
} BalAsset;

/* Each gives none where the project has no such asset. A tile or a frame is a part of one, and is not found. */
BalAsset bal_project_get_asset(const BalProject *project, const BalKind *kind, int number);
BalAsset bal_project_find_asset(const BalProject *project, BalId id);

/* Its name on one line, or "Sprite 3" where it has none. The caller frees it. */
char *bal_asset_get_name(BalAsset asset);

/* A new array of each BalAsset that uses an asset or a tile, in the table's order. */
GArray *bal_project_find_users(const BalProject *project, BalId id);

/* By an asset, or as the hero or the start room. */
gboolean bal_project_uses(const BalProject *project, BalId id);

/* Appends a copy, with new ids, of an asset of a simple kind, and returns it ready to be changed; or NULL past the
 * limit. `ids` is NULL unless it comes from another project, which must be for the same machine. */
gpointer bal_project_copy_asset(BalProject *draft, BalAsset asset, GHashTable *ids, GError **error);

/* The same, but an asset of the draft that can stand for it is returned in place of a copy. `ids` gains the pair. */
gconstpointer bal_project_merge_asset(BalProject *draft, BalAsset asset, GHashTable *ids, GError **error);

/* The asset must exist. A number past either end stands for that end. */
void bal_project_move_asset(BalProject *draft, BalId id, int number);

/* Whether an export may pack assets of the kind, so that keeping one unpacked means something. */
gboolean bal_project_packs_kind(const BalProject *project, const BalKind *kind);

gboolean bal_asset_stays_unpacked(BalAsset asset);

/* The asset must exist, and its kind must have the flag. */
void bal_project_keep_unpacked(BalProject *draft, BalId id, gboolean stays_unpacked);
