#include "bal-tiled-stacks.h"

#include "bal-tiled-tiles.h"
#include "bal-tiled-tileset.h"
#include "bal-tmx-names.h"

#include <glib/gi18n.h>

/* More than a tileset holds, since a third layer covers some of what two make. */
enum { MOST_STACKS = 4 * BAL_MAX_TILES };

void bal_tiled_stacks_clear(BalTiledStacks *stacks)
{
    g_clear_pointer(&stacks->results, g_hash_table_unref);
}

static BalTiledTileset *get_tileset(const BalTiled *tiled, BalTiledCell cell)
{
    return tiled->tilesets->pdata[bal_tiled_cell_get_tileset(cell)];
}

/* Leaves `image` NULL where the tile has no picture. */
static gboolean draw(BalTiled *tiled, BalTiledCell cell, BalImage **image, GError **error)
{
    int side = tiled->tile_size.x;
    g_autoptr(BalImage) square = bal_image_new(side, side);
    gboolean is_found = FALSE;
    if (!bal_tiled_open_tileset(tiled, get_tileset(tiled, cell), error) ||
        !bal_tiled_draw_tile(tiled, cell, square, &is_found, error))
        return FALSE;
    if (is_found) {
        *image = bal_image_new(side, side);
        bal_tiled_copy_flipped(square, cell, (*image)->pixels);
    }
    return TRUE;
}

static gboolean begin_tileset(BalTiledStacks *stacks, GError **error)
{
    BalTiled *tiled = stacks->tiled;
    int side = tiled->tile_size.x;
    g_autoptr(json_t) json = json_pack("{sssisi}", "name", _("Flattened"), "tilewidth", side, "tileheight", side);
    if ((stacks->index = bal_tiled_declare_tileset(tiled, "", json, error)) < 0)
        return FALSE;
    stacks->tileset = tiled->tilesets->pdata[stacks->index];
    stacks->tileset->tiles = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)json_decref);
    stacks->tileset->image = bal_image_new(side, side * MOST_STACKS);
    return TRUE;
}

/* A class counts as a property that is true. */
static void gather_properties(BalTiled *tiled, BalTiledCell cell, json_t *properties)
{
    const char *class = bal_tiled_get_class(bal_tiled_get_tile(get_tileset(tiled, cell), cell));
    if (*class)
        json_object_set_new(properties, class, json_true());
    g_autoptr(json_t) own = bal_tiled_read_tile_properties(tiled, cell);
    for (void *at = json_object_iter(own); at; at = json_object_iter_next(own, at)) {
        const char *name = json_object_iter_key(at);
        if (!g_str_equal(name, BAL_TMX_NAME) && !g_str_has_prefix(name, BAL_TMX_OWN "_") &&
            bal_tiled_to_flag(json_object_iter_value(at)) != 0)
            json_object_set(properties, name, json_object_iter_value(at));
    }
}

static gboolean add_tile(BalTiledStacks *stacks, const BalImage *image, BalTiledCell over, BalTiledCell *cell,
                         GError **error)
{
    if (!stacks->tileset && !begin_tileset(stacks, error))
        return FALSE;
    BalTiledTileset *tileset = stacks->tileset;
    if (tileset->count == MOST_STACKS)
        return bal_fail(error, BAL_ERROR_LIMIT, _("its layers overlap in more ways than a tileset has tiles"));
    gsize count = (gsize)image->width * image->height;
    memcpy(tileset->image->pixels + tileset->count * count, image->pixels, count * sizeof *image->pixels);

    json_t *properties = json_object();
    gather_properties(stacks->tiled, *cell, properties);
    gather_properties(stacks->tiled, over, properties);
    g_hash_table_insert(tileset->tiles, GINT_TO_POINTER(tileset->count), json_pack("{so}", "properties", properties));
    get_tileset(stacks->tiled, over)->has_other_use = get_tileset(stacks->tiled, *cell)->has_other_use = TRUE;
    *cell = bal_tiled_cell(stacks->index, tileset->count++);
    return TRUE;
}

static gboolean lay(BalTiledStacks *stacks, BalTiledCell over, BalTiledCell *cell, GError **error)
{
    g_autoptr(BalImage) lower = NULL;
    g_autoptr(BalImage) upper = NULL;
    if (!draw(stacks->tiled, *cell, &lower, error) || !draw(stacks->tiled, over, &upper, error))
        return FALSE;
    gboolean shows_through = FALSE;
    for (int i = 0; lower && upper && i < upper->width * upper->height; i++)
        if (!bal_pixel_shows(upper->pixels[i]) && bal_pixel_shows(lower->pixels[i])) {
            upper->pixels[i] = lower->pixels[i];
            shows_through = TRUE;
        }
    if (shows_through)
        return add_tile(stacks, upper, over, cell, error);
    *cell = over;
    return TRUE;
}

gboolean bal_tiled_stack(BalTiledStacks *stacks, BalTiledCell over, BalTiledCell *cell, GError **error)
{
    if (!*cell || *cell == over || !stacks->tiled->is_flattened || stacks->tiled->source->options->tiles_path) {
        *cell = over;
        return TRUE;
    }
    if (!stacks->results)
        stacks->results = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    guint64 pair = (guint64)*cell << 32 | over;
    BalTiledCell known = GPOINTER_TO_UINT(g_hash_table_lookup(stacks->results, &pair));
    if (known) {
        *cell = known;
        return TRUE;
    }
    if (!lay(stacks, over, cell, error))
        return FALSE;
    g_hash_table_insert(stacks->results, g_memdup2(&pair, sizeof pair), GUINT_TO_POINTER(*cell));
    return TRUE;
}
