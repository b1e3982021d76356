#include "bal-tiled-tileset.h"

#include "bal-disk.h"
#include "bal-png.h"
#include "bal-tile-sheet.h"
#include "bal-video.h"

#include <glib/gi18n.h>

/* For all the images that one import reads. */
enum { MOST_PIXELS = 2 * BAL_MAX_IMAGE_SIDE * BAL_MAX_IMAGE_SIDE };

void bal_tiled_tileset_free(gpointer data)
{
    BalTiledTileset *tileset = data;
    json_decref(tileset->json);
    g_free(tileset->path);
    g_free(tileset->key);
    g_free(tileset->master_path);
    g_clear_pointer(&tileset->tiles, g_hash_table_unref);
    g_free(tileset->image);
    g_clear_pointer(&tileset->master, bal_value_release);
    g_free(tileset);
}

static char *make_key(const char *path, const json_t *json)
{
    g_autofree char *file = g_canonicalize_filename(path, NULL);
    g_autofree char *folder = g_path_get_dirname(file);
    if (*bal_tiled_get_text(json, "source"))
        return g_canonicalize_filename(bal_tiled_get_text(json, "source"), folder);
    if (!*bal_tiled_get_text(json, "image"))
        return g_strdup_printf("%s %d", file, bal_tiled_get_int(json, "firstgid", 1));
    g_autofree char *image = g_canonicalize_filename(bal_tiled_get_text(json, "image"), folder);
    return g_strdup_printf("%s %s %d %d %d", image, bal_tiled_get_text(json, "name"),
                           bal_tiled_get_int(json, "tilewidth", 0), bal_tiled_get_int(json, "margin", 0),
                           bal_tiled_get_int(json, "spacing", 0));
}

int bal_tiled_declare_tileset(BalTiled *tiled, const char *path, json_t *json, GError **error)
{
    g_autofree char *key = make_key(path, json);
    for (guint i = 0; i < tiled->tilesets->len; i++)
        if (g_str_equal(((const BalTiledTileset *)tiled->tilesets->pdata[i])->key, key))
            return (int)i;
    if (tiled->tilesets->len == BAL_TILED_MOST_TILESETS) {
        g_set_error(error, BAL_ERROR, BAL_ERROR_LIMIT, _("the tilesets are past the limit of %d"),
                    BAL_TILED_MOST_TILESETS);
        return -1;
    }
    BalTiledTileset *tileset = g_new(BalTiledTileset, 1);
    *tileset = (BalTiledTileset){.json = json_incref(json), .path = g_strdup(path), .key = g_steal_pointer(&key)};
    g_ptr_array_add(tiled->tilesets, tileset);
    return (int)tiled->tilesets->len - 1;
}

static void apply_colour_key(BalImage *image, const json_t *json)
{
    const char *text =
        bal_tiled_get_text(json, json_object_get(json, "imagetrans") ? "imagetrans" : "transparentcolor");
    guint64 key = 0;
    if (!g_ascii_string_to_unsigned(text + (*text == '#'), 16, 0, G_MAXUINT32, &key, NULL))
        return;
    for (int i = 0; i < image->width * image->height; i++)
        if (image->pixels[i] == ((guint32)key | BAL_OPAQUE))
            image->pixels[i] = 0;
}

static gboolean count_pixels(BalTiled *tiled, const BalImage *image, GError **error)
{
    tiled->pixels_read += image->width * image->height;
    return tiled->pixels_read <= MOST_PIXELS ||
           bal_fail(error, BAL_ERROR_LIMIT, _("the pictures together are past the limit of %d pixels"), MOST_PIXELS);
}

static gboolean decode_file(BalTiled *tiled, const char *holder, const char *name, BalImage **image, GError **error)
{
    g_autofree char *path = bal_find_companion(holder, name);
    g_auto(BalSource) file = {0};
    if (path && !bal_source_open(&file, path, tiled->source->options, tiled->source->report, error))
        return FALSE;
    if (!path || !bal_png_importer.recognises(&file)) {
        bal_tiled_mention(tiled, BAL_TILED_MISSING_IMAGES, name);
        return TRUE;
    }
    *image = bal_source_decode_png(&file, error);
    if (!*image)
        bal_prefix_error_with_path(error, path);
    return *image != NULL;
}

/* ZX Game Maker builds each PNG from a .zxp of the same name, which lies beside the map. */
static gboolean load_master(BalTiled *tiled, BalTiledTileset *tileset, GError **error)
{
    const char *image = bal_tiled_get_text(tileset->json, "image");
    g_autofree char *png = bal_find_companion(tileset->path, image);
    if (!*image || (png && !tiled->is_game_maker))
        return TRUE;
    g_autofree char *portable = g_strdelimit(g_strdup(image), "\\", '/');
    g_autofree char *stem = bal_cut_suffix(g_path_get_basename(portable));
    g_autofree char *name = g_strconcat(stem, ".zxp", NULL);
    g_autofree char *path = bal_find_companion(tileset->path, name);
    g_auto(BalSource) file = {0};
    g_auto(BalImported) read = {0};
    if (!path)
        return TRUE;
    if (!bal_source_open(&file, path, tiled->source->options, tiled->source->report, error))
        return FALSE;
    guint first_note = file.report->notes->len;
    if (!bal_zxp_importer.read(&file, &read, error)) {
        bal_prefix_error_with_path(error, path);
        return FALSE;
    }
    bal_prefix_notes_with_path(file.report->notes, first_note, path);
    tileset->master_path = g_strdup(path);
    tileset->master = g_steal_pointer(&read.picture);
    tileset->image = bal_picture_to_image(tileset->master, BAL_LOOK_NORMAL);
    return count_pixels(tiled, tileset->image, error);
}

/* Leaves `image` NULL where `json` has none, or it cannot be found. */
static gboolean load_image(BalTiled *tiled, const BalTiledTileset *tileset, const json_t *json, BalImage **image,
                           GError **error)
{
    if (*bal_tiled_get_text(json, "image")) {
        if (!decode_file(tiled, tileset->path, bal_tiled_get_text(json, "image"), image, error))
            return FALSE;
    } else if (*bal_tiled_get_text(json, "data")) {
        gsize size = 0;
        guchar *data = g_base64_decode(bal_tiled_get_text(json, "data"), &size);
        g_autoptr(GBytes) embedded = g_bytes_new_take(data, size);
        *image = bal_png_decode(embedded, error);
        if (!*image) {
            bal_tiled_prefix_line(error, json);
            return FALSE;
        }
    }
    if (!*image)
        return TRUE;
    apply_colour_key(*image, json);
    return count_pixels(tiled, *image, error);
}

static json_t *get_tile(BalTiledTileset *tileset, int id)
{
    if (!g_hash_table_contains(tileset->tiles, GINT_TO_POINTER(id)))
        g_hash_table_insert(tileset->tiles, GINT_TO_POINTER(id), json_object());
    return g_hash_table_lookup(tileset->tiles, GINT_TO_POINTER(id));
}

static int read_id(const char *key)
{
    g_autoptr(json_t) text = json_string(key);
    return bal_tiled_to_int(text, -1);
}

/* Before Tiled 1.2, JSON had tiles by id, and their properties apart. */
static void index_tiles(BalTiledTileset *tileset)
{
    json_t *tiles = json_object_get(tileset->json, "tiles");
    for (size_t i = 0; i < json_array_size(tiles); i++)
        json_object_update(get_tile(tileset, bal_tiled_get_int(json_array_get(tiles, i), "id", -1)),
                           json_array_get(tiles, i));
    for (void *at = json_object_iter(tiles); at; at = json_object_iter_next(tiles, at))
        json_object_update(get_tile(tileset, read_id(json_object_iter_key(at))), json_object_iter_value(at));
    static const char *const keys[][2] = {{"tileproperties", "properties"}, {"tilepropertytypes", "propertytypes"}};
    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++) {
        json_t *by_id = json_object_get(tileset->json, keys[i][0]);
        for (void *at = json_object_iter(by_id); at; at = json_object_iter_next(by_id, at))
            json_object_set(get_tile(tileset, read_id(json_object_iter_key(at))), keys[i][1],
                            json_object_iter_value(at));
    }
}

typedef struct {
    int width, height, margin, spacing;
} Grid;

static int read_length(const json_t *json, const char *key, int least, int fallback)
{
    return CLAMP(bal_tiled_get_int(json, key, fallback), least, BAL_MAX_IMAGE_SIDE);
}

static Grid read_grid(const BalTiled *tiled, const json_t *json)
{
    return (Grid){read_length(json, "tilewidth", 1, tiled->tile_size.x),
                  read_length(json, "tileheight", 1, tiled->tile_size.y), read_length(json, "margin", 0, 0),
                  read_length(json, "spacing", 0, 0)};
}

static int count_fitting(int pixels, int side, Grid grid)
{
    return MAX((pixels - grid.margin + grid.spacing) / (side + grid.spacing), 0);
}

static BalRect locate_tile(const BalImage *image, Grid grid, int id)
{
    int columns = MAX(count_fitting(image->width, grid.width, grid), 1);
    return (BalRect){grid.margin + id % columns * (grid.width + grid.spacing),
                     grid.margin + id / columns * (grid.height + grid.spacing), grid.width, grid.height};
}

int bal_tiled_count_columns(const BalTiled *tiled, const BalTiledTileset *tileset)
{
    Grid grid = read_grid(tiled, tileset->json);
    return tileset->image ? count_fitting(tileset->image->width, grid.width, grid) : 0;
}

static gboolean is_filler(const BalTiled *tiled, const BalTiledTileset *tileset, int id)
{
    return tileset->image && !g_hash_table_contains(tileset->tiles, GINT_TO_POINTER(id)) &&
           bal_image_is_transparent(tileset->image, locate_tile(tileset->image, read_grid(tiled, tileset->json), id));
}

/* As in Tiled, the real image decides over what the file remembers of it. */
static int count_tiles(const BalTiled *tiled, const BalTiledTileset *tileset)
{
    Grid grid = read_grid(tiled, tileset->json);
    int width = tileset->image ? tileset->image->width : read_length(tileset->json, "imagewidth", 0, 0);
    int height = tileset->image ? tileset->image->height : read_length(tileset->json, "imageheight", 0, 0);
    int count = count_fitting(width, grid.width, grid) * count_fitting(height, grid.height, grid);
    if (count > 0) {
        /* An export fills its sheet's last row with transparent squares, which are no tiles. */
        while (tiled->is_own && count > 1 && is_filler(tiled, tileset, count - 1))
            count--;
        return count;
    }
    GHashTableIter iter;
    gpointer id = NULL;
    for (g_hash_table_iter_init(&iter, tileset->tiles); g_hash_table_iter_next(&iter, &id, NULL);)
        count = MAX(count, GPOINTER_TO_INT(id) + 1);
    return count;
}

/* Puts the contents of its own file, if it has one, in the place of what the map says. */
static gboolean follow_source(BalTiled *tiled, BalTiledTileset *tileset, gboolean *is_absent, GError **error)
{
    const char *name = bal_tiled_get_text(tileset->json, "source");
    if (!*name)
        return TRUE;
    g_autofree char *path = NULL;
    json_t *json = bal_tiled_load(tiled, tileset->path, name, "tileset", &path, error);
    *is_absent = !path;
    if (!json)
        return FALSE;
    json_object_del(json, "source");
    json_decref(tileset->json);
    tileset->json = json;
    g_free(tileset->path);
    tileset->path = g_steal_pointer(&path);
    return TRUE;
}

/* A file that cannot be read is told of when the tileset is opened. */
void bal_tiled_read_shift(BalTiled *tiled, BalTiledTileset *tileset)
{
    gboolean is_absent = FALSE;
    follow_source(tiled, tileset, &is_absent, NULL);
    const json_t *offset = json_object_get(tileset->json, "tileoffset");
    BalPoint pixels = {read_length(offset, "x", -BAL_MAX_IMAGE_SIDE, 0),
                       read_length(offset, "y", -BAL_MAX_IMAGE_SIDE, 0)};
    tileset->shift = (BalPoint){bal_tiled_round((double)pixels.x / tiled->tile_size.x),
                                bal_tiled_round((double)pixels.y / tiled->tile_size.y)};
    if (pixels.x % tiled->tile_size.x || pixels.y % tiled->tile_size.y)
        bal_tiled_mention(tiled, BAL_TILED_SHIFTED_LAYERS, bal_tiled_get_text(tileset->json, "name"));
}

gboolean bal_tiled_open_tileset(BalTiled *tiled, BalTiledTileset *tileset, GError **error)
{
    if (tileset->tiles)
        return TRUE;
    tileset->tiles = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)json_decref);
    gboolean is_replaced = tiled->source->options->tiles_path && !tiled->has_opened_tileset;
    tiled->has_opened_tileset = TRUE;
    tileset->is_replaced = is_replaced;

    g_autoptr(GError) fault = NULL;
    gboolean is_absent = FALSE;
    if (!follow_source(tiled, tileset, &is_absent, &fault))
        return (is_replaced && is_absent) ||
               bal_fail(error, fault->code,
                        is_absent ? _("its tileset: %s. To go on without it, use --tiles") : _("its tileset: %s"),
                        fault->message);
    index_tiles(tileset);
    bal_tiled_mention_extras(tiled, tileset->json);
    if (!is_replaced && !load_master(tiled, tileset, error))
        return FALSE;
    if (!is_replaced && !tileset->master && !load_image(tiled, tileset, tileset->json, &tileset->image, error))
        return FALSE;
    tileset->count = count_tiles(tiled, tileset);
    return TRUE;
}

/* Copies what both have, with `from` of the one at the top left of the other. */
static void copy_pixels(const BalImage *image, BalPoint from, BalImage *part)
{
    const BalRect whole = {0, 0, image->width, image->height};
    for (int y = 0; y < part->height; y++)
        for (int x = 0; x < part->width; x++)
            if (bal_rect_contains(whole, (BalPoint){from.x + x, from.y + y}))
                part->pixels[y * part->width + x] = image->pixels[(from.y + y) * image->width + from.x + x];
}

static BalImage *crop(const BalImage *image, BalRect rect)
{
    BalImage *part = bal_image_new(rect.width, rect.height);
    copy_pixels(image, (BalPoint){rect.x, rect.y}, part);
    return part;
}

/* No width where the tileset's one image has no such tile. */
static BalRect find_in_sheet(const BalTiled *tiled, const BalTiledTileset *tileset, int id)
{
    Grid grid = read_grid(tiled, tileset->json);
    const BalImage *sheet = tileset->image;
    return id < count_fitting(sheet->width, grid.width, grid) * count_fitting(sheet->height, grid.height, grid)
               ? locate_tile(sheet, grid, id)
               : (BalRect){0};
}

gboolean bal_tiled_cut_tile(BalTiled *tiled, BalTiledCell cell, BalImage **image, GError **error)
{
    const BalTiledTileset *tileset = tiled->tilesets->pdata[bal_tiled_cell_get_tileset(cell)];
    if (tileset->image) {
        BalRect rect = find_in_sheet(tiled, tileset, bal_tiled_cell_get_tile(cell));
        *image = rect.width ? crop(tileset->image, rect) : NULL;
        return TRUE;
    }

    const json_t *tile = bal_tiled_get_tile(tileset, cell);
    g_autoptr(BalImage) whole = NULL;
    if (!load_image(tiled, tileset, tile, &whole, error))
        return FALSE;
    *image = whole ? crop(whole, (BalRect){read_length(tile, "x", 0, 0), read_length(tile, "y", 0, 0),
                                           MIN(read_length(tile, "width", 1, whole->width), whole->width),
                                           MIN(read_length(tile, "height", 1, whole->height), whole->height)})
                   : NULL;
    return TRUE;
}

BalRect bal_tiled_find_in_master(const BalTiled *tiled, BalTiledCell cell)
{
    const BalTiledTileset *tileset = tiled->tilesets->pdata[bal_tiled_cell_get_tileset(cell)];
    BalRect rect = tileset->master ? find_in_sheet(tiled, tileset, bal_tiled_cell_get_tile(cell)) : (BalRect){0};
    if (!rect.width || (rect.x | rect.y | rect.width | rect.height) % BAL_CHAR_SIZE)
        return (BalRect){0};
    return (BalRect){rect.x / BAL_CHAR_SIZE, rect.y / BAL_CHAR_SIZE, rect.width / BAL_CHAR_SIZE,
                     rect.height / BAL_CHAR_SIZE};
}

BalPicture *bal_tiled_crop_master(const BalTiled *tiled, BalTiledCell cell)
{
    const BalTiledTileset *tileset = tiled->tilesets->pdata[bal_tiled_cell_get_tileset(cell)];
    BalRect cells = bal_tiled_find_in_master(tiled, cell);
    return cells.width ? bal_picture_crop(tileset->master, cells) : NULL;
}

/* Tiled anchors a tile at the bottom left of its cell. */
gboolean bal_tiled_draw_tile(BalTiled *tiled, BalTiledCell cell, BalImage *square, gboolean *found, GError **error)
{
    const BalTiledTileset *tileset = tiled->tilesets->pdata[bal_tiled_cell_get_tileset(cell)];
    g_autoptr(BalImage) image = NULL;
    if (!bal_tiled_cut_tile(tiled, cell, &image, error))
        return FALSE;
    *found = image != NULL;
    if (!image)
        return TRUE;
    if (image->width != square->width || image->height != square->height)
        bal_tiled_mention(tiled, BAL_TILED_MISFIT_TILESETS, bal_tiled_get_text(tileset->json, "name"));
    copy_pixels(image, (BalPoint){0, image->height - square->height}, square);
    return TRUE;
}
