/* Tilesets as a kind of asset, with their tiles and brushes. */
#include "bal-error.h"
#include "bal-kind.h"
#include "bal-project-json.h"
#include "bal-project-lists.h"
#include "bal-scenery-json.h"

#include <glib/gi18n.h>

static gboolean read_animation(const BalProjectReader *reader, json_t *json, BalTile *tile, GError **error)
{
    int pace = 0;
    json_t *ids = NULL;
    if (!bal_json_take_int(json, "pace", 1, G_MAXUINT8, &pace, error) ||
        !bal_json_unpack(json, error, "{s:o}", "frames", &ids))
        return FALSE;
    int count = (int)json_array_size(ids);
    if (count == 0 || count >= BAL_MAX_TILE_FRAMES)
        return bal_fail(error, BAL_ERROR_INVALID, _("“frames” must be a list of 1 to %d tiles"),
                        BAL_MAX_TILE_FRAMES - 1);
    BalId frames[BAL_MAX_TILE_FRAMES];
    for (int i = 0; i < count; i++) {
        g_autoptr(json_t) frame = json_pack("{s:O}", "frames", json_array_get(ids, i));
        if (!bal_take_id(reader, frame, "frames", &frames[i], error))
            return FALSE;
    }
    tile->animation = bal_animation_new(pace, frames, count);
    return TRUE;
}

static gboolean take_animation(const BalProjectReader *reader, json_t *json, BalTile *tile, GError **error)
{
    json_t *animation = json_object_get(json, "animation");
    gboolean is_read =
        !animation || bal_json_within("animation", read_animation(reader, animation, tile, error), error);
    json_object_del(json, "animation");
    return is_read;
}

static gboolean check_frames(const BalTileset *tileset, GError **error)
{
    for (int number = 0; number < bal_list_length(tileset->tiles); number++) {
        const BalAnimation *animation = bal_tileset_get_tile(tileset, number)->animation;
        for (int i = 0; animation && i < animation->count; i++)
            if (!bal_list_find(tileset->tiles, animation->frames[i]))
                return bal_fail(error, BAL_ERROR_INVALID,
                                _("tiles[%d]: a frame is %u, which is no tile of this tileset"), number,
                                animation->frames[i]);
    }
    return TRUE;
}

static gpointer read_tile(BalProjectReader *reader, json_t *json, BalId id, GError **error)
{
    g_autoptr(BalTile) tile = bal_tile_new(id, NULL);
    int properties = 0;
    if (!bal_json_take_text(json, "name", &tile->name, error) ||
        !bal_json_take_int(json, "properties", 0, 255, &properties, error) ||
        !bal_json_take_flag(json, "pinned", &tile->pinned, error) ||
        (json_object_get(json, "link_place") &&
         !bal_json_take_int(json, "link_place", 1, BAL_MAX_TILES, &tile->link_place, error)) ||
        (json_object_get(json, "shadow") && !bal_take_id(reader, json, "shadow", &tile->shadow, error)) ||
        !take_animation(reader, json, tile, error) || !bal_take_last_picture(reader, json, &tile->picture, error))
        return NULL;

    int size = reader->project->area.tile_size;
    if (tile->picture->columns * BAL_CHAR_SIZE != size || tile->picture->rows * BAL_CHAR_SIZE != size) {
        g_set_error(error, BAL_ERROR, BAL_ERROR_INVALID, _("a tile must be %dx%d pixels"), size, size);
        return NULL;
    }
    tile->properties = (guint8)properties;
    return g_steal_pointer(&tile);
}

static gboolean take_link(json_t *object, BalTileset *tileset, GError **error)
{
    json_t *json = json_object_get(object, "link");
    if (!json)
        return TRUE;
    tileset->link = bal_link_from_json(json, error);
    json_object_del(object, "link");
    return bal_json_within("link", tileset->link != NULL, error);
}

static gpointer read_brush(BalProjectReader *reader, json_t *json, BalId id, GError **error)
{
    return bal_brush_from_json(json, id, error);
}

static gpointer read_tileset(BalProjectReader *reader, json_t *json, BalId id, GError **error)
{
    g_autoptr(BalTileset) tileset = bal_tileset_new(id, "");
    if (!bal_json_take_text(json, "name", &tileset->name, error) || !take_link(json, tileset, error) ||
        !bal_json_take_flag(json, "unpacked", &tileset->stays_unpacked, error) ||
        (json_object_get(json, "columns") &&
         !bal_json_take_int(json, "columns", 1, BAL_MAX_TILES, &tileset->columns, error)) ||
        !bal_take_list(reader, json, "tiles", 1, BAL_MAX_TILES, read_tile, &tileset->tiles, error) ||
        !bal_tileset_check_shadows(tileset, error) || !check_frames(tileset, error) ||
        !bal_take_list(reader, json, "brushes", 0, G_MAXINT, read_brush, &tileset->brushes, error) ||
        !bal_json_check_empty(json, error))
        return NULL;
    return g_steal_pointer(&tileset);
}

static json_t *animation_to_json(const BalAnimation *animation)
{
    json_t *frames = json_array();
    for (int i = 0; i < animation->count; i++)
        json_array_append_new(frames, json_integer(animation->frames[i]));
    return json_pack("{s:i, s:o}", "pace", animation->pace, "frames", frames);
}

static json_t *tile_to_json(gconstpointer item)
{
    const BalTile *tile = item;
    return json_pack("{s:o, s:s, s:i, s:o*, s:o*, s:o*, s:o*, s:o}", "id", json_integer(tile->value.id), "name",
                     tile->name, "properties", tile->properties, "pinned", tile->pinned ? json_true() : NULL,
                     "link_place", tile->link_place ? json_integer(tile->link_place) : NULL, "shadow",
                     tile->shadow ? json_integer(tile->shadow) : NULL, "animation",
                     tile->animation ? animation_to_json(tile->animation) : NULL, "picture",
                     bal_picture_to_json(tile->picture));
}

static json_t *brush_to_json(gconstpointer item)
{
    json_t *json = json_pack("{s:o}", "id", json_integer(((const BalValue *)item)->id));
    json_object_update_new(json, bal_brush_to_json(item));
    return json;
}

static json_t *tileset_to_json(const BalProject *project, gconstpointer item)
{
    const BalTileset *tileset = item;
    return json_pack("{s:o, s:s, s:o*, s:o*, s:o*, s:o, s:o*}", "id", json_integer(tileset->value.id), "name",
                     tileset->name, "unpacked", tileset->stays_unpacked ? json_true() : NULL, "columns",
                     tileset->columns ? json_integer(tileset->columns) : NULL, "link",
                     tileset->link ? bal_link_to_json(tileset->link) : NULL, "tiles",
                     bal_list_to_json(tileset->tiles, tile_to_json), "brushes",
                     bal_list_length(tileset->brushes) ? bal_list_to_json(tileset->brushes, brush_to_json) : NULL);
}

static void convert_tileset(gpointer asset, BalConverter *converter)
{
    BalTileset *tileset = asset;
    for (int number = 0; number < bal_list_length(tileset->tiles); number++)
        converter->convert_picture(converter, &bal_list_edit_at(BalTile, &tileset->tiles, number)->picture,
                                   BAL_PICTURE_SCENERY);
}

const BalKind bal_tileset_kind = {
    .key = "tilesets",
    .shape = BAL_SHAPE(BalTileset),
    .list_at = offsetof(BalProject, tilesets),
    .least = 1,
    .most = BAL_MAX_TILESETS,
    .name_at = offsetof(BalTileset, name),
    .unnamed = N_("Tileset %d"),
    .page = "tiles",
    .part = "tiles",
    .unpacked_at = offsetof(BalTileset, stays_unpacked),
    .read = read_tileset,
    .write = tileset_to_json,
    .convert = convert_tileset,
    .uses = bal_uses_nothing,
};
