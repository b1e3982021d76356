#include "bal-tiled-map.h"

#include "bal-tiled-data.h"
#include "bal-tiled-game-maker.h"
#include "bal-tiled-template.h"
#include "bal-tiled-tileset.h"
#include "bal-tmx-names.h"

#include <glib/gi18n.h>

/* How far from the origin a cell may be, so that sums of places cannot overflow. */
enum { MOST_PLACE = 100 * 1000 * 1000 };

enum { MOST_LAYERS = 100 * 1000 };

typedef struct {
    const json_t *json;
    char *path;  /* its groups' names and its own, between slashes */
    double x, y; /* in pixels */
    gboolean is_visible, is_tinted;
} Layer;

typedef struct {
    guint32 first_gid;
    int tileset;
} Range;

typedef struct {
    BalTiled *tiled;
    GArray *layers; /* of Layer: those of tiles */
    GArray *ranges; /* of Range, by first GID */
    int collisions; /* the index of that layer, or -1 */
} Map;

static void layer_clear(gpointer layer)
{
    g_free(((Layer *)layer)->path);
}

static int to_cells(double pixels, int tile_side)
{
    int cells = bal_tiled_round(pixels / tile_side);
    return CLAMP(cells, -MOST_PLACE, MOST_PLACE);
}

/* An export hides its objects only so that Tiled draws no outlines over the picture, and ZX Game Maker builds hidden
 * ones into the game. */
static void add_object(BalTiled *tiled, const Layer *layer, json_t *json)
{
    if (!layer->is_visible && !tiled->is_own && !tiled->is_game_maker) {
        bal_tiled_mention(tiled, BAL_TILED_OBJECT_LAYERS, layer->path);
        return;
    }
    BalTiledObject object = {
        .json = json_incref(json),
        .instance = json,
        .layer = g_strdup(layer->path),
        .x = layer->x + bal_tiled_get_number(json, "x"),
        .y = layer->y + bal_tiled_get_number(json, "y"),
        .cell = bal_tiled_get_gid(json),
    };
    g_array_append_val(tiled->objects, object);
}

static void read_objects(BalTiled *tiled, const Layer *layer)
{
    const json_t *objects = json_object_get(layer->json, "objects");
    for (size_t i = 0; i < json_array_size(objects); i++) {
        json_t *object = json_array_get(objects, i);
        if (!g_str_equal(bal_tiled_get_class(object), BAL_TMX_ROOM)) {
            add_object(tiled, layer, object);
            continue;
        }
        BalTiledRoom room = {{to_cells(layer->x + bal_tiled_get_int(object, "x", 0), tiled->tile_size.x),
                              to_cells(layer->y + bal_tiled_get_int(object, "y", 0), tiled->tile_size.y)},
                             json_incref(object)};
        g_array_append_val(tiled->rooms, room);
    }
}

static gboolean walk_layers(const Map *map, const Layer *group, int depth, GError **error)
{
    if (depth > BAL_TILED_MOST_DEPTH)
        return bal_fail(error, BAL_ERROR_LIMIT, _("the nesting is past the limit of %d levels"), BAL_TILED_MOST_DEPTH);
    const json_t *children = json_object_get(group->json, "layers");
    for (size_t i = 0; i < json_array_size(children); i++) {
        const json_t *json = json_array_get(children, i);
        if (++map->tiled->layers_read > MOST_LAYERS)
            return bal_fail(error, BAL_ERROR_LIMIT, _("the layers are past the limit of %d"), MOST_LAYERS);
        if (bal_tiled_is_own(json))
            continue;
        g_autofree char *name = bal_quote(bal_tiled_get_text(json, "name"));
        g_autofree char *path = group->path ? g_strconcat(group->path, "/", name, NULL) : g_strdup(name);
        Layer layer = {
            .json = json,
            .path = path,
            .x = group->x + bal_tiled_get_number(json, "offsetx"),
            .y = group->y + bal_tiled_get_number(json, "offsety"),
            .is_visible = group->is_visible && bal_tiled_to_flag(json_object_get(json, "visible")) != 0,
            .is_tinted = group->is_tinted || json_object_get(json, "tintcolor") ||
                         bal_tiled_to_number(json_object_get(json, "opacity"), 1) < 1,
        };
        const char *type = bal_tiled_get_text(json, "type");
        if (layer.is_visible && (g_str_equal(type, "objectgroup") || g_str_equal(type, "group")))
            bal_tiled_mention_extras(map->tiled, json);
        if (g_str_equal(type, "tilelayer")) {
            layer.path = g_steal_pointer(&path);
            g_array_append_val(map->layers, layer);
        } else if (g_str_equal(type, "objectgroup")) {
            read_objects(map->tiled, &layer);
        } else if (g_str_equal(type, "imagelayer")) {
            bal_tiled_mention(map->tiled, BAL_TILED_IMAGE_LAYERS, path);
        } else if (!walk_layers(map, &layer, depth + 1, error)) {
            return FALSE;
        }
    }
    return TRUE;
}

static int find_layer(const Map *map, const char *wanted)
{
    for (int by_name = 0; by_name <= 1; by_name++)
        for (guint i = 0; i < map->layers->len; i++) {
            const Layer *layer = &g_array_index(map->layers, Layer, i);
            const char *name = by_name ? bal_tiled_get_text(layer->json, "name") : layer->path;
            if (wanted ? g_str_equal(name, wanted) : layer->is_visible && (int)i != map->collisions)
                return (int)i;
        }
    return -1;
}

static gboolean is_laid_over(const Map *map, int index, int chosen)
{
    return map->tiled->source->options->flattens && index > chosen && index != map->collisions &&
           g_array_index(map->layers, Layer, index).is_visible;
}

static const Layer *choose_layer(const Map *map, GError **error)
{
    const BalImportOptions *options = map->tiled->source->options;
    const char *wanted = options->layer;
    BalImportReport *report = map->tiled->source->report;
    int chosen = find_layer(map, wanted);
    gboolean is_first_map = report->layers->len == 0;
    g_auto(BalMentions) names = {0};
    for (guint i = 0; i < map->layers->len; i++) {
        const char *path = g_array_index(map->layers, Layer, i).path;
        bal_mentions_add_name(&names, path);
        gboolean is_hidden = options->flattens && !g_array_index(map->layers, Layer, i).is_visible;
        if ((int)i != chosen && (int)i != map->collisions && !is_laid_over(map, (int)i, chosen))
            bal_tiled_mention(map->tiled, is_hidden ? BAL_TILED_HIDDEN_LAYERS : BAL_TILED_TILE_LAYERS, path);
        if (is_first_map)
            g_ptr_array_add(report->layers, g_strdup(path));
    }
    report->layer = is_first_map ? chosen : report->layer;

    gboolean lacks_collisions = options->collision_layer && map->collisions < 0;
    if (chosen >= 0 && !lacks_collisions)
        return &g_array_index(map->layers, Layer, chosen);
    if (names.count == 0)
        g_set_error(error, BAL_ERROR, BAL_ERROR_INVALID, _("has no tile layer"));
    else if (lacks_collisions)
        g_set_error(error, BAL_ERROR, BAL_ERROR_INVALID, _("has no layer “%s”; --collision-layer can choose: %s"),
                    options->collision_layer, bal_mentions_end(&names));
    else if (wanted)
        g_set_error(error, BAL_ERROR, BAL_ERROR_INVALID, _("has no layer “%s”; --layer can choose: %s"), wanted,
                    bal_mentions_end(&names));
    else
        g_set_error(error, BAL_ERROR, BAL_ERROR_INVALID, _("every tile layer is hidden; --layer can choose: %s"),
                    bal_mentions_end(&names));
    return NULL;
}

static int compare_ranges(gconstpointer a, gconstpointer b)
{
    return (int)((const Range *)a)->first_gid - (int)((const Range *)b)->first_gid;
}

static gboolean read_ranges(const Map *map, const char *path, const json_t *json, GError **error)
{
    const json_t *tilesets = json_object_get(json, "tilesets");
    if (json_array_size(tilesets) > BAL_TILED_MOST_TILESETS)
        return bal_fail(error, BAL_ERROR_LIMIT, _("the tilesets are past the limit of %d"), BAL_TILED_MOST_TILESETS);
    for (size_t i = 0; i < json_array_size(tilesets); i++) {
        json_t *tileset = json_array_get(tilesets, i);
        Range range = {MAX(bal_tiled_get_int(tileset, "firstgid", 1), 1),
                       bal_tiled_declare_tileset(map->tiled, path, tileset, error)};
        if (range.tileset < 0)
            return FALSE;
        ((BalTiledTileset *)map->tiled->tilesets->pdata[range.tileset])->first_gid = range.first_gid;
        g_array_append_val(map->ranges, range);
    }
    g_array_sort(map->ranges, compare_ranges);
    return TRUE;
}

static gboolean convert_gid(const Map *map, guint32 *cell, GError **error)
{
    guint32 gid = *cell & BAL_TILED_GID_MASK;
    guint after = 0;
    for (guint end = map->ranges->len; after < end;)
        if (g_array_index(map->ranges, Range, (after + end) / 2).first_gid <= gid)
            after = (after + end) / 2 + 1;
        else
            end = (after + end) / 2;
    const Range *range = after > 0 ? &g_array_index(map->ranges, Range, after - 1) : NULL;
    if (gid > 0 && (!range || (gid - range->first_gid) >> BAL_TILED_TILE_BITS))
        return bal_fail(error, BAL_ERROR_INVALID, _("tile %u is in none of the map's tilesets"), gid);

    const BalImportOptions *options = map->tiled->source->options;
    int tile = range ? (int)(gid - range->first_gid) : 0;
    gboolean is_empty = !range || (options->has_empty_id && after == 1 && tile == options->empty_id);
    *cell = is_empty ? 0 : (*cell & BAL_TILED_FLIPS) | bal_tiled_cell(range->tileset, tile);
    return TRUE;
}

static gboolean add_piece(const Map *map, const json_t *layer, const json_t *holder, BalRect rect, GPtrArray *pieces,
                          GError **error)
{
    BalTiled *tiled = map->tiled;
    if (rect.width < 1 || rect.height < 1)
        return bal_fail(error, BAL_ERROR_INVALID, _("its size of %dx%d cells is impossible"), rect.width, rect.height);
    tiled->cells_read += (gint64)rect.width * rect.height;
    if (tiled->cells_read > BAL_MAX_MAP_CELLS)
        return bal_fail(error, BAL_ERROR_LIMIT, _("the map is past the limit of %d cells"), BAL_MAX_MAP_CELLS);

    int count = rect.width * rect.height;
    BalTiledPiece *piece = g_malloc0(sizeof *piece + sizeof *piece->cells * count);
    piece->rect = rect;
    g_ptr_array_add(pieces, piece);
    if (!bal_tiled_decode_cells(layer, holder, piece->cells, count, error))
        return FALSE;
    for (int i = 0; i < count; i++)
        if (!convert_gid(map, &piece->cells[i], error)) {
            g_prefix_error(error, _("cell (%d, %d): "), rect.x + i % rect.width, rect.y + i / rect.width);
            return FALSE;
        }
    for (int i = 0; pieces == tiled->marks && i < count; i++)
        if (piece->cells[i])
            ((BalTiledTileset *)tiled->tilesets->pdata[bal_tiled_cell_get_tileset(piece->cells[i])])->has_other_use =
                TRUE;
    return TRUE;
}

static gboolean read_layer(const Map *map, const json_t *root, const Layer *layer, GPtrArray *pieces, GError **error)
{
    BalTiled *tiled = map->tiled;
    BalPoint shift = {to_cells(layer->x, tiled->tile_size.x), to_cells(layer->y, tiled->tile_size.y)};
    if ((double)shift.x * tiled->tile_size.x != layer->x || (double)shift.y * tiled->tile_size.y != layer->y)
        bal_tiled_mention(tiled, BAL_TILED_SHIFTED_LAYERS, layer->path);
    gboolean is_drawn = pieces == tiled->pieces;
    if (is_drawn) {
        tiled->layer = layer->json;
        tiled->layer_shift = shift;
    }
    bal_tiled_mention_extras(tiled, layer->json);
    if (is_drawn && layer->is_tinted)
        bal_tiled_mention(tiled, BAL_TILED_TINTED_LAYERS, layer->path);

    const json_t *chunks = json_object_get(layer->json, "chunks");
    gboolean has_chunks =
        chunks || (bal_tiled_to_flag(json_object_get(root, "infinite")) == 1 && !json_object_get(layer->json, "data"));
    for (size_t i = 0; i < (has_chunks ? json_array_size(chunks) : 1); i++) {
        const json_t *holder = has_chunks ? json_array_get(chunks, i) : layer->json;
        BalRect rect = {
            shift.x + to_cells(bal_tiled_get_int(holder, "x", 0), 1),
            shift.y + to_cells(bal_tiled_get_int(holder, "y", 0), 1),
            bal_tiled_get_int(holder, "width", bal_tiled_get_int(root, "width", 0)),
            bal_tiled_get_int(holder, "height", bal_tiled_get_int(root, "height", 0)),
        };
        if (!add_piece(map, layer->json, holder, rect, pieces, error)) {
            g_prefix_error(error, _("layer “%s”: "), layer->path);
            bal_tiled_prefix_line(error, holder);
            return FALSE;
        }
        if (is_drawn && !has_chunks && pieces->len == 1)
            tiled->frame = (BalRect){0, 0, rect.width, rect.height};
    }
    return TRUE;
}

static gboolean read_layers(const Map *map, const json_t *root, GError **error)
{
    BalTiled *tiled = map->tiled;
    const Layer *layers = (gconstpointer)map->layers->data;
    const Layer *chosen = choose_layer(map, error);
    if (!chosen || !read_layer(map, root, chosen, tiled->pieces, error))
        return FALSE;
    for (int i = 0; i < (int)map->layers->len; i++)
        if (is_laid_over(map, i, (int)(chosen - layers))) {
            tiled->is_flattened = TRUE;
            if (!read_layer(map, root, &layers[i], tiled->pieces, error))
                return FALSE;
        }
    return map->collisions < 0 || read_layer(map, root, &layers[map->collisions], tiled->marks, error);
}

static gboolean check_grid(BalTiled *tiled, json_t *json, GError **error)
{
    const char *orientation = bal_tiled_get_text(json, "orientation");
    if (*orientation && !g_str_equal(orientation, "orthogonal")) {
        g_autofree char *quoted = bal_quote(orientation);
        return bal_fail(error, BAL_ERROR_INVALID, _("the map is %s, and rooms are grids of squares"), quoted);
    }
    BalPoint size = {bal_tiled_get_int(json, "tilewidth", 0), bal_tiled_get_int(json, "tileheight", 0)};
    if (size.x < 1 || size.y < 1)
        return bal_fail(error, BAL_ERROR_INVALID, _("the map has no tilewidth or no tileheight"));
    if (!tiled->map) {
        tiled->map = json_incref(json);
        tiled->is_own = bal_tiled_is_own(json);
        tiled->is_game_maker = bal_game_maker_made(json);
        tiled->tile_size = size;
    }
    return bal_point_equal(size, tiled->tile_size) ||
           bal_fail(error, BAL_ERROR_INVALID, _("its tiles are %dx%d pixels, and those of the first map %dx%d"), size.x,
                    size.y, tiled->tile_size.x, tiled->tile_size.y);
}

/* Until now their cells are the map's own GIDs. */
static gboolean convert_objects(const Map *map, const char *path, guint first, GError **error)
{
    BalTiled *tiled = map->tiled;
    g_autoptr(GHashTable) templates = bal_tiled_templates_new();
    for (guint i = first; i < tiled->objects->len; i++) {
        BalTiledObject *object = &g_array_index(tiled->objects, BalTiledObject, i);
        object->map = (int)first;
        if (!convert_gid(map, &object->cell, NULL))
            object->cell = 0;
        if (tiled->source->options->as != BAL_AS_TILES &&
            !bal_tiled_apply_template(tiled, path, templates, object, error))
            return FALSE;
        if (object->cell)
            ((BalTiledTileset *)tiled->tilesets->pdata[bal_tiled_cell_get_tileset(object->cell)])->has_objects = TRUE;
    }
    return TRUE;
}

gboolean bal_tiled_add_map(BalTiled *tiled, const char *path, json_t *map, BalPoint origin, GError **error)
{
    g_autoptr(GArray) layers = g_array_new(FALSE, FALSE, sizeof(Layer));
    g_array_set_clear_func(layers, layer_clear);
    g_autoptr(GArray) ranges = g_array_new(FALSE, FALSE, sizeof(Range));
    Map reader = {tiled, layers, ranges, -1};
    const Layer root = {.json = map, .x = origin.x, .y = origin.y, .is_visible = TRUE};
    guint first_object = tiled->objects->len;
    if (!check_grid(tiled, map, error) || !walk_layers(&reader, &root, 0, error) ||
        !read_ranges(&reader, path, map, error) || !convert_objects(&reader, path, first_object, error))
        return FALSE;

    bal_tiled_mention_extras(tiled, map);
    if (tiled->source->options->collision_layer)
        reader.collisions = find_layer(&reader, tiled->source->options->collision_layer);
    return read_layers(&reader, map, error);
}
