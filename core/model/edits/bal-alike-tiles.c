#include "bal-alike-tiles.h"

#include "bal-tile-edits.h"
#include "bal-tile-usage.h"

#include <string.h>

enum { PIXELS_FOR_A_DIFFERENCE = 32 };

/* 0 for tiles that are not alike, and for duplicates, which need nobody's eye. */
static int count_difference(const BalTile *tile, const BalTile *other)
{
    const BalPicture *picture = tile->picture;
    int colours = bal_picture_pixel_bytes(picture);
    if (tile->properties != other->properties || tile->shadow != other->shadow || tile->animation || other->animation ||
        memcmp(picture->bytes + colours, other->picture->bytes + colours, bal_picture_colour_bytes(picture)) != 0)
        return 0;
    int side = picture->columns * BAL_CHAR_SIZE;
    int pixels = 0;
    for (int i = 0; i < side * side; i++) {
        pixels += bal_picture_get_pixel(picture, i % side, i / side) !=
                  bal_picture_get_pixel(other->picture, i % side, i / side);
        if (pixels > side * side / PIXELS_FOR_A_DIFFERENCE)
            return 0;
    }
    return pixels;
}

static int most_placed_first(gconstpointer a, gconstpointer b, gpointer data)
{
    const BalTileUsage *usage = data;
    return usage[*(const int *)b].cells - usage[*(const int *)a].cells;
}

static void find_in_tileset(const BalProject *project, const BalTileset *tileset, GArray *pairs)
{
    BalTileUsage usage[BAL_MAX_TILES];
    bal_tileset_count_usage(project, tileset, usage);
    g_autoptr(GArray) placed = g_array_new(FALSE, FALSE, sizeof(int));
    for (int number = 0; number < bal_list_length(tileset->tiles); number++)
        if (usage[number].cells)
            g_array_append_val(placed, number);
    g_array_sort_with_data(placed, most_placed_first, usage);

    int staying[BAL_MAX_TILES];
    int count = 0;
    for (guint i = 0; i < placed->len; i++) {
        BalAlikeTiles pair = {tileset->value.id, g_array_index(placed, int, i), .pixels = G_MAXINT};
        const BalTile *tile = bal_tileset_get_tile(tileset, pair.tile);
        for (int j = 0; j < count && !tile->pinned && !usage[pair.tile].is_shadow; j++) {
            int pixels = count_difference(tile, bal_tileset_get_tile(tileset, staying[j]));
            if (pixels && pixels < pair.pixels) {
                pair.heir = staying[j];
                pair.pixels = pixels;
            }
        }
        if (pair.pixels < G_MAXINT)
            g_array_append_val(pairs, pair);
        else
            staying[count++] = pair.tile;
    }
}

GArray *bal_project_find_alike_tiles(const BalProject *project)
{
    GArray *pairs = g_array_new(FALSE, FALSE, sizeof(BalAlikeTiles));
    bal_for_each (BalTileset, tileset, project->tilesets)
        find_in_tileset(project, tileset, pairs);
    return pairs;
}

void bal_project_merge_alike_tiles(BalProject *draft, const GArray *pairs)
{
    for (int number = 0; number < bal_list_length(draft->tilesets); number++) {
        BalId tileset = bal_list_at(BalTileset, draft->tilesets, number)->value.id;
        BalCell heirs[BAL_MAX_TILES];
        gboolean has_any = FALSE;
        for (int tile = 0; tile < BAL_MAX_TILES; tile++)
            heirs[tile] = (BalCell)tile;
        for (guint i = 0; i < pairs->len; i++) {
            const BalAlikeTiles *pair = &g_array_index(pairs, BalAlikeTiles, i);
            if (pair->tileset == tileset) {
                heirs[pair->tile] = (BalCell)pair->heir;
                has_any = TRUE;
            }
        }
        if (has_any)
            bal_project_drop_tiles(draft, tileset, heirs);
    }
}
