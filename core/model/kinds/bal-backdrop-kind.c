/* Backdrops as a kind of asset: the pictures that backgrounds repeat and large graphics show. Users know them as
 * backgrounds. */
#include "bal-kind.h"
#include "bal-project-json.h"
#include "bal-project-lists.h"
#include "bal-room-edits.h"

#include <glib/gi18n.h>

enum { NEW_SIDE = 4 }; /* in character cells */

static gpointer read_backdrop(BalProjectReader *reader, json_t *json, BalId id, GError **error)
{
    g_autoptr(BalBackdrop) backdrop = bal_backdrop_new(id, "", NULL);
    if (!bal_json_take_text(json, "name", &backdrop->name, error) ||
        !bal_json_take_flag(json, "unpacked", &backdrop->stays_unpacked, error) ||
        !bal_take_last_picture(reader, json, &backdrop->picture, error))
        return NULL;
    return g_steal_pointer(&backdrop);
}

static json_t *backdrop_to_json(const BalProject *project, gconstpointer item)
{
    const BalBackdrop *backdrop = item;
    return json_pack("{s:o, s:s, s:o*, s:o}", "id", json_integer(backdrop->value.id), "name", backdrop->name,
                     "unpacked", backdrop->stays_unpacked ? json_true() : NULL, "picture",
                     bal_picture_to_json(backdrop->picture));
}

static void convert_backdrop(gpointer asset, BalConverter *converter)
{
    BalBackdrop *backdrop = asset;
    converter->convert_picture(converter, &backdrop->picture, BAL_PICTURE_SCENERY);
}

static gpointer add_backdrop(BalProject *draft, BalPictureMaker new_picture, GError **error)
{
    g_autoptr(BalPicture) picture = new_picture(draft->machine, NEW_SIDE, NEW_SIDE);
    g_autofree char *name = g_strdup_printf(_("Background %d"), bal_list_length(draft->backdrops));
    BalBackdrop *backdrop = bal_backdrop_new(bal_project_new_id(draft), name, picture);
    bal_list_append(&draft->backdrops, backdrop);
    return backdrop;
}

static const BalPicture *get_picture(const BalProject *project, gconstpointer asset)
{
    return ((const BalBackdrop *)asset)->picture;
}

static gboolean has_same_picture(gconstpointer old, gconstpointer given)
{
    return bal_value_equal(((const BalBackdrop *)old)->picture, ((const BalBackdrop *)given)->picture);
}

static const BalSimpleKind simple = {
    .add = add_backdrop,
    .remove = bal_project_remove_backdrop,
    .renumber = bal_renumbers_nothing,
    .is_same = has_same_picture,
    .get_thumbnail = get_picture,
    .thumbnail_role = BAL_PICTURE_SCENERY,
    .words.heading = N_("Backgrounds"),
    .words.list = N_("Backgrounds to draw"),
    .words.menu = N_("Background Menu"),
    .words.add = N_("Add Background"),
    .words.duplicate = N_("D_uplicate Background"),
    .words.remove = N_("_Delete Background"),
    .words.adding = N_("Add Background"),
    .words.moving = N_("Move Background"),
    .words.removing = N_("Delete Background"),
    .words.was_in_use = N_("It is gone from the rooms that showed it too"),
};

const BalKind bal_backdrop_kind = {
    .key = "backdrops",
    .shape = BAL_SHAPE(BalBackdrop),
    .list_at = offsetof(BalProject, backdrops),
    .most = G_MAXINT,
    .name_at = offsetof(BalBackdrop, name),
    .unnamed = N_("Background %d"),
    .page = "tiles",
    .part = "backgrounds",
    .unpacked_at = offsetof(BalBackdrop, stays_unpacked),
    .always_packs = TRUE,
    .read = read_backdrop,
    .write = backdrop_to_json,
    .convert = convert_backdrop,
    .uses = bal_uses_nothing,
    .simple = &simple,
};
