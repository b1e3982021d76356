#include "bal-import-merge.h"

#include "bal-asset.h"
#include "bal-brush.h"
#include "bal-cast-merge.h"
#include "bal-placeholder.h"
#include "bal-room-edits.h"
#include "bal-scenery.h"
#include "bal-tile-usage.h"
#include "bal-video.h"
#include "bal-world.h"

#include <glib/gi18n.h>

typedef struct {
    const BalSource *source;
    const BalProject *found;
    BalProject *draft;
    GHashTable *ids; /* in `draft`, by id in `found` */
} Merge;

const BalTileset *bal_import_get_lent_tileset(const BalImportOptions *options)
{
    if (!options->into)
        return NULL;
    return options->into_tileset == BAL_NO_ID ? bal_list_get(options->into->tilesets, 0)
                                              : bal_list_find(options->into->tilesets, options->into_tileset);
}

static gboolean has_properties(const BalTileset *tileset)
{
    bal_for_each (BalTile, tile, tileset->tiles)
        if (tile->properties)
            return TRUE;
    return FALSE;
}

static void take_animations(BalProject *draft, BalId tileset, const BalTileset *from)
{
    for (int number = 0; number < bal_list_length(from->tiles); number++) {
        const BalAnimation *given = bal_tileset_get_tile(from, number)->animation;
        const BalTileset *own = bal_list_find(draft->tilesets, tileset);
        if (!given || bal_tileset_get_tile(own, number)->animation)
            continue;
        BalId frames[BAL_MAX_TILE_FRAMES];
        for (int i = 0; i < given->count; i++)
            frames[i] = bal_tileset_get_tile(own, bal_list_index(from->tiles, given->frames[i]))->value.id;
        bal_value_take(&bal_project_edit_tile(draft, tileset, number)->animation,
                       bal_animation_new(given->pace, frames, given->count));
    }
}

void bal_tileset_take_tiles(BalProject *draft, BalId tileset, const BalTileset *from, gboolean keeps_choices)
{
    int old_count = bal_list_length(bal_project_edit_tileset(draft, tileset)->tiles);
    /* Once someone has set a tileset's properties, that a tile has none is their choice too. */
    gboolean is_classified = has_properties(bal_project_edit_tileset(draft, tileset));
    for (int number = 0; number < bal_list_length(from->tiles); number++) {
        const BalTile *given = bal_tileset_get_tile(from, number);
        BalTile *tile = number < old_count ? bal_project_edit_tile(draft, tileset, number)
                                           : bal_project_add_tile(draft, tileset, given->picture, NULL);
        if (number >= old_count || (!tile->properties && (!is_classified || bal_is_placeholder(tile->picture, number))))
            tile->properties = given->properties;
        if (!*tile->name)
            bal_text_set(&tile->name, given->name);
        if (tile->picture != given->picture && !bal_is_placeholder(given->picture, number)) {
            BalPicture *picture = keeps_choices ? bal_value_copy(given->picture) : bal_value_ref(given->picture);
            if (keeps_choices && !bal_is_placeholder(tile->picture, number))
                bal_video_for(draft->machine)->keep_choices(picture, tile->picture);
            bal_value_take(&tile->picture, picture);
        }
    }
    take_animations(draft, tileset, from);
    BalTileset *own = bal_project_edit_tileset(draft, tileset);
    own->columns = own->columns ? own->columns : from->columns;
}

int bal_count_tiles_needed(const BalProject *project, const BalTileset *tileset)
{
    BalTileUsage usage[BAL_MAX_TILES];
    bal_tileset_count_usage(project, tileset, usage);
    int last = bal_list_length(tileset->tiles) - 1;
    while (last >= 0 && !usage[last].is_needed && !usage[last].is_shadow && !usage[last].is_frame)
        last--;
    /* Cells may also hold numbers past the tileset's end. */
    bal_for_each (BalRoom, room, project->rooms) {
        if (room->tileset != tileset->value.id)
            continue;
        const BalLayout *layout = bal_project_get_layout(project, room);
        for (int i = 0; i < layout->width * layout->height; i++)
            last = MAX(last, layout->cells[i]);
    }
    return last + 1;
}

static gboolean is_blank(const BalPicture *picture)
{
    g_autoptr(BalImage) image = bal_picture_to_image(picture, BAL_LOOK_NORMAL);
    return memcmp(image->pixels, image->pixels + 1, sizeof *image->pixels * (image->width * image->height - 1)) == 0;
}

typedef struct {
    int kept, redrawn; /* placeholders count as neither, and nor do blank tiles that stay so */
} Comparison;

static Comparison compare_tilesets(const BalTileset *old, const BalTileset *given)
{
    Comparison comparison = {0};
    for (int number = 0; number < MIN(bal_list_length(old->tiles), bal_list_length(given->tiles)); number++) {
        const BalPicture *before = bal_tileset_get_tile(old, number)->picture;
        const BalPicture *after = bal_tileset_get_tile(given, number)->picture;
        if (bal_pictures_look_alike(before, after))
            comparison.kept += !is_blank(before);
        else if (!bal_is_placeholder(before, number) && !bal_is_placeholder(after, number))
            comparison.redrawn++;
    }
    return comparison;
}

/* Rooms share a tileset only if none of its tiles would be redrawn. Tiles that come alone are a later version of a
 * tileset that is mostly the same. */
static const BalTileset *find_home(const Merge *merge, const BalTileset *given)
{
    const BalImportOptions *options = merge->source->options;
    if (options->into_tileset == BAL_NEW_TILESET)
        return NULL;
    if (options->into_tileset != BAL_NO_ID && given == bal_list_get(merge->found->tilesets, 0))
        return bal_list_find(merge->draft->tilesets, options->into_tileset);

    for (int index = 0; index < bal_list_length(options->into->tilesets); index++) {
        const BalTileset *old = bal_list_get(merge->draft->tilesets, index);
        Comparison comparison = compare_tilesets(old, given);
        if (comparison.redrawn <= (bal_project_count_rooms(merge->found) > 0 ? 0 : comparison.kept))
            return old;
    }
    return NULL;
}

static void note_kept_details(const BalSource *source, const BalTileset *home, const BalTileset *given)
{
    g_auto(BalMentions) kept = {0};
    for (int number = 0; number < bal_list_length(given->tiles); number++) {
        const BalTile *tile = bal_tileset_get_tile(home, number);
        const BalTile *offered = bal_tileset_get_tile(given, number);
        if ((*offered->name && !g_str_equal(offered->name, tile->name)) ||
            (offered->properties && offered->properties != tile->properties))
            bal_mentions_add(&kept, "%d", number);
    }
    bal_note_mentions(source, &kept, _("tiles that keep the project’s name and properties, not the file’s: %s"));
}

/* Of the tiles from `first` on, which are new to the project. */
static void take_pins_and_shadows(const Merge *merge, BalId tileset, const BalTileset *given, int first)
{
    for (int number = first; number < bal_list_length(given->tiles); number++) {
        BalTile *tile = bal_project_edit_tile(merge->draft, tileset, number);
        tile->pinned = bal_tileset_get_tile(given, number)->pinned;
        tile->shadow = bal_translate_id(merge->ids, bal_tileset_get_tile(given, number)->shadow);
    }
}

static gboolean merge_tileset(const Merge *merge, const BalTileset *given, GError **error)
{
    const BalSource *source = merge->source;
    BalProject *draft = merge->draft;
    g_autoptr(BalTileset) old = bal_value_ref(find_home(merge, given));
    g_autofree char *file = g_filename_display_basename(source->path);
    const BalTileset *home =
        old ? old : bal_project_add_tileset(draft, g_str_equal(given->name, _("Tiles")) ? file : given->name, error);
    if (!home)
        return FALSE;

    BalId id = home->value.id;
    bal_tileset_take_tiles(draft, id, given, source->report->has_snapped_tiles);
    home = bal_list_find(draft->tilesets, id);
    bal_pair_ids(merge->ids, given, home);
    for (int number = 0; number < bal_list_length(given->tiles); number++)
        bal_pair_ids(merge->ids, bal_tileset_get_tile(given, number), bal_tileset_get_tile(home, number));
    take_pins_and_shadows(merge, id, given, old ? bal_list_length(old->tiles) : 0);
    if (!old)
        bal_project_copy_brushes(draft, bal_project_edit_tileset(draft, id), given);
    home = bal_list_find(draft->tilesets, id);
    note_kept_details(source, home, given);

    int index = bal_list_index(draft->tilesets, id);
    int changed = 0;
    for (int number = 0; old && number < bal_list_length(home->tiles); number++)
        changed += !bal_value_equal(bal_tileset_get_tile(old, number), bal_tileset_get_tile(home, number));
    if (!old)
        bal_note(source, _("its tiles were added as tileset %d, “%s”. To replace others instead, use --tileset"), index,
                 home->name);
    else if (changed > 0)
        bal_note(source,
                 ngettext("%d tile of tileset %d, “%s”, was replaced or added",
                          "%d tiles of tileset %d, “%s”, were replaced or added", changed),
                 changed, index, home->name);
    return TRUE;
}

static gboolean add_room(const Merge *merge, const BalRoom *given, BalPoint place, BalMentions *misfits, GError **error)
{
    if (MAX(place.x, place.y) > BAL_MAX_WORLD_PLACE)
        return bal_fail(error, BAL_ERROR_LIMIT, _("its rooms would stand past the edge of the world grid"));
    BalRoom *room = bal_project_add_room(merge->draft, place, error);
    if (!room)
        return FALSE;
    bal_pair_ids(merge->ids, given, room);
    bal_text_set(&room->title, given->title);
    room->tileset = bal_translate_id(merge->ids, given->tileset);
    room->background = given->background;
    room->background.source = bal_translate_id(merge->ids, given->background.source);
    bal_text_set(&room->encoding, given->encoding);
    room->intended = given->intended;
    bal_value_set(&room->overrides, given->overrides);
    for (int i = 0; i < bal_list_length(given->graphics); i++) {
        const BalGraphic *graphic = bal_list_get(given->graphics, i);
        BalId source = bal_translate_id(merge->ids, graphic->source);
        bal_list_append(&room->graphics, bal_graphic_new(bal_project_new_id(merge->draft), source, graphic->at));
    }
    if (!bal_merge_objects(merge->draft, room->value.id, merge->found, given, merge->ids))
        bal_mentions_add(misfits, "%d", bal_project_count_rooms(merge->draft) - 1);

    const BalLayout *cells = bal_project_get_layout(merge->found, given);
    if (g_hash_table_contains(merge->ids, GUINT_TO_POINTER(given->layout))) {
        bal_project_set_room_layout(merge->draft, room->value.id, bal_translate_id(merge->ids, given->layout));
        return TRUE;
    }
    BalLayout *layout = bal_project_edit_layout(merge->draft, room->layout);
    memcpy(layout->cells, cells->cells, sizeof(BalCell) * cells->width * cells->height);
    bal_pair_ids(merge->ids, cells, layout);
    return TRUE;
}

/* A free column parts them from the old rooms, so that no exit changes. */
static gboolean merge_rooms(const Merge *merge, GError **error)
{
    g_autoptr(BalWorld) world = bal_world_new(merge->source->options->into);
    BalRect bounds = bal_world_get_bounds(world);
    int first = bal_project_count_rooms(merge->draft);
    int count = bal_project_count_rooms(merge->found);
    g_auto(BalMentions) misfits = {0};
    for (int number = 0; number < count; number++) {
        const BalRoom *room = bal_project_get_room(merge->found, number);
        if (!add_room(merge, room, (BalPoint){bounds.x + bounds.width + 1 + room->place.x, bounds.y + room->place.y},
                      &misfits, error))
            return FALSE;
    }
    for (int number = 0; number < count; number++) {
        BalRoom *room = bal_list_edit(&merge->draft->rooms, first + number);
        for (int direction = 0; direction < BAL_DIRECTION_COUNT; direction++)
            room->exits[direction] =
                bal_translate_id(merge->ids, bal_project_get_room(merge->found, number)->exits[direction]);
        bal_merge_references(merge->draft, first + number, merge->ids);
    }
    bal_note_mentions(merge->source, &misfits,
                      _("rooms whose objects lost a value, since the project’s field of that name cannot hold it: %s"));
    if (count > 0)
        bal_note(merge->source,
                 ngettext("%d room was added as room %d, to the right of the others",
                          "%d rooms were added from room %d on, to the right of the others", count),
                 count, first);
    return TRUE;
}

static gboolean merge_sprites(const Merge *merge, GError **error)
{
    return bal_merge_sprites(merge->source, merge->draft, merge->found, merge->ids, error);
}

static gboolean merge_object_types(const Merge *merge, GError **error)
{
    return bal_merge_object_types(merge->draft, merge->found, merge->ids, error);
}

static gboolean merge_tilesets(const Merge *merge, GError **error)
{
    BalProject *draft = merge->draft;
    for (int bit = 0; bit < BAL_PROPERTY_COUNT; bit++)
        if (!*draft->property_names[bit]) {
            bal_text_set(&draft->property_names[bit], merge->found->property_names[bit]);
            draft->ruleless_properties |= merge->found->ruleless_properties & 1U << bit;
        }
    bal_for_each (BalTileset, tileset, merge->found->tilesets)
        if (!merge_tileset(merge, tileset, error))
            return FALSE;
    return TRUE;
}

/* The kinds that are merged by a rule of their own. Every other must be simple. */
static const struct {
    const BalKind *kind;
    gboolean (*merge)(const Merge *merge, GError **error); /* NULL where another kind brings it along */
    gboolean is_cast;                                      /* it comes even when sprites alone are asked for */
} own_rules[] = {
    {&bal_sprite_kind, merge_sprites, TRUE},    {&bal_object_type_kind, merge_object_types, TRUE},
    {&bal_tileset_kind, merge_tilesets, FALSE}, {&bal_layout_kind, NULL, FALSE},
    {&bal_room_kind, merge_rooms, FALSE},
};

static gboolean merge_kind(const Merge *merge, const BalKind *kind, GError **error)
{
    gboolean wants_all = merge->source->options->as != BAL_AS_SPRITES;
    for (gsize i = 0; i < G_N_ELEMENTS(own_rules); i++)
        if (own_rules[i].kind == kind)
            return !own_rules[i].merge || !(wants_all || own_rules[i].is_cast) || own_rules[i].merge(merge, error);

    for (int number = 0; wants_all && number < bal_list_length(bal_kind_get_list(kind, merge->found)); number++)
        if (!bal_project_merge_asset(merge->draft, bal_project_get_asset(merge->found, kind, number), merge->ids,
                                     error))
            return FALSE;
    return TRUE;
}

BalProject *bal_import_merge(const BalSource *source, const BalProject *found, GError **error)
{
    g_autoptr(BalProject) draft = bal_value_copy(source->options->into);
    g_autoptr(GHashTable) ids = g_hash_table_new(NULL, NULL);
    const Merge merge = {source, found, draft, ids};
    bal_for_each_kind (kind)
        if ((!source->report->only_kind || source->report->only_kind == kind) && !merge_kind(&merge, kind, error))
            return NULL;
    return g_steal_pointer(&draft);
}
