/* Screens as a kind of asset, with their places. */
#include "bal-error.h"
#include "bal-kind.h"
#include "bal-project-json.h"
#include "bal-project-lists.h"
#include "bal-screen-edits.h"

#include <glib/gi18n.h>

static const BalJsonMember screen_members[] = {
    BAL_MEMBER_CHOICE(BalScreenArt, "role", role, (BAL_MEMBER_WORDS("other", "loading", "title", "panel", "ending"))),
    BAL_MEMBER_NUMBER(BalScreenArt, "column", corner.x, 0, G_MAXUINT8),
    BAL_MEMBER_NUMBER(BalScreenArt, "row", corner.y, 0, G_MAXUINT8),
    BAL_MEMBER_FLAG(BalScreenArt, "unpacked", stays_unpacked),
    {0},
};

static const BalJsonMember place_members[] = {
    BAL_MEMBER_CHOICE(BalPlace, "shows", shows, (BAL_MEMBER_WORDS("other", "title", "lives", "score", "keys"))),
    BAL_MEMBER_NUMBER(BalPlace, "column", cells.x, 0, G_MAXUINT8),
    BAL_MEMBER_NUMBER(BalPlace, "row", cells.y, 0, G_MAXUINT8),
    BAL_MEMBER_NUMBER(BalPlace, "width", cells.width, 1, G_MAXUINT8),
    BAL_MEMBER_NUMBER(BalPlace, "height", cells.height, 1, G_MAXUINT8),
    BAL_MEMBER_NUMBER(BalPlace, "ink", ink, 0, BAL_PALETTE_SIZE - 1),
    BAL_MEMBER_NUMBER(BalPlace, "paper", paper, 0, BAL_PALETTE_SIZE - 1),
    {0},
};

static gboolean check_on_display(const BalMachine *machine, BalRect cells, GError **error)
{
    return (cells.x + cells.width <= machine->columns && cells.y + cells.height <= machine->rows) ||
           bal_fail(error, BAL_ERROR_INVALID, _("%dx%d cells at column %d, row %d run off the display"), cells.width,
                    cells.height, cells.x, cells.y);
}

static gpointer read_place(BalProjectReader *reader, json_t *json, BalId id, GError **error)
{
    g_autoptr(BalPlace) place = bal_place_new(id, "", reader->project->machine);
    gboolean is_read = bal_json_take_text(json, "name", &place->name, error) &&
                       bal_json_take_members(json, place_members, place, error) && bal_json_check_empty(json, error) &&
                       check_on_display(reader->project->machine, place->cells, error);
    return is_read ? g_steal_pointer(&place) : NULL;
}

static gpointer read_screen(BalProjectReader *reader, json_t *json, BalId id, GError **error)
{
    g_autoptr(BalScreenArt) art = bal_screen_art_new(id, "", NULL);
    gboolean is_read = bal_json_take_text(json, "name", &art->name, error) &&
                       bal_json_take_members(json, screen_members, art, error) &&
                       bal_take_list(reader, json, "places", 0, BAL_MAX_PLACES, read_place, &art->places, error) &&
                       bal_take_last_picture(reader, json, &art->picture, error) &&
                       check_on_display(reader->project->machine, bal_screen_art_get_rect(art), error);
    return is_read ? g_steal_pointer(&art) : NULL;
}

static json_t *place_to_json(gconstpointer item)
{
    const BalPlace *place = item;
    return bal_named_to_json(&place->value, place->name, place_members);
}

static json_t *screen_to_json(const BalProject *project, gconstpointer item)
{
    const BalScreenArt *art = item;
    json_t *json = bal_named_to_json(&art->value, art->name, screen_members);
    json_object_set_new(json, "places", bal_list_to_json(art->places, place_to_json));
    json_object_set_new(json, "picture", bal_picture_to_json(art->picture));
    return json;
}

/* What a shorter display has no row for moves up, or loses its last rows. */
static BalRect fit_rows(BalRect cells, const BalMachine *machine)
{
    cells.height = MIN(cells.height, machine->rows);
    cells.y = MIN(cells.y, machine->rows - cells.height);
    return cells;
}

static void convert_screen(gpointer asset, BalConverter *converter)
{
    BalScreenArt *art = asset;
    converter->convert_picture(converter, &art->picture, BAL_PICTURE_SCENERY);
    const BalMachine *machine = art->picture->machine;
    BalRect cells = fit_rows(bal_screen_art_get_rect(art), machine);
    int rise = art->corner.y - cells.y;
    art->corner.y = cells.y;
    if (cells.height < art->picture->rows)
        bal_value_take(&art->picture, bal_picture_crop(art->picture, (BalRect){0, 0, cells.width, cells.height}));
    for (int i = 0; converter->colours && i < bal_list_length(art->places); i++) {
        BalPlace *place = bal_list_edit(&art->places, i);
        place->cells.y = MAX(place->cells.y - rise, 0);
        place->cells = fit_rows(place->cells, machine);
        place->ink = converter->colours[place->ink];
        place->paper = converter->colours[place->paper];
    }
}

static gpointer add_screen(BalProject *draft, BalPictureMaker new_picture, GError **error)
{
    g_autoptr(BalPicture) picture = new_picture(draft->machine, draft->machine->columns, draft->machine->rows);
    return bal_project_add_screen(draft, "", picture, error);
}

/* A text of the same import finds its place by the new id. */
static void renumber_places(gpointer copy, BalProject *draft, GHashTable *ids)
{
    BalScreenArt *art = copy;
    for (int i = 0; i < bal_list_length(art->places); i++) {
        g_autoptr(BalPlace) old = bal_value_ref(bal_list_get(art->places, i));
        BalPlace *place = bal_list_edit(&art->places, i);
        place->value.id = bal_project_new_id(draft);
        if (ids)
            bal_pair_ids(ids, old, place);
    }
}

static gboolean looks_the_same(gconstpointer old, gconstpointer given)
{
    const BalScreenArt *art = old;
    const BalScreenArt *other = given;
    return art->corner.x == other->corner.x && art->corner.y == other->corner.y &&
           bal_value_equal(art->picture, other->picture);
}

static const BalPicture *get_picture(const BalProject *project, gconstpointer asset)
{
    return ((const BalScreenArt *)asset)->picture;
}

static const BalSimpleKind simple = {
    .add = add_screen,
    .remove = bal_project_remove_screen,
    .renumber = renumber_places,
    .is_same = looks_the_same,
    .get_thumbnail = get_picture,
    .thumbnail_role = BAL_PICTURE_SCENERY,
    .words.heading = N_("Screens"),
    .words.list = N_("Screen list"),
    .words.menu = N_("Screen Menu"),
    .words.add = N_("Add Screen"),
    .words.duplicate = N_("D_uplicate Screen"),
    .words.remove = N_("_Delete Screen"),
    .words.adding = N_("Add Screen"),
    .words.moving = N_("Move Screen"),
    .words.removing = N_("Delete Screen"),
    .words.was_in_use = N_("The texts that were meant for “%s” are left with no place"),
};

const BalKind bal_screen_kind = {
    .key = "screens",
    .shape = BAL_SHAPE(BalScreenArt),
    .list_at = offsetof(BalProject, screens),
    .most = BAL_MAX_SCREENS,
    .name_at = offsetof(BalScreenArt, name),
    .unnamed = N_("Screen %d"),
    .page = "screens",
    .part = "screens",
    .unpacked_at = offsetof(BalScreenArt, stays_unpacked),
    .always_packs = TRUE,
    .read = read_screen,
    .write = screen_to_json,
    .convert = convert_screen,
    .uses = bal_uses_nothing,
    .simple = &simple,
};
