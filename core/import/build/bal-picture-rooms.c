#include "bal-picture-rooms.h"

#include "bal-tile-sheet.h"
#include "bal-video.h"

#include <glib/gi18n.h>

/* Tile numbers by the tiles' bytes, and by how they look. */
typedef struct {
    GHashTable *by_bytes, *by_look;
} Index;

static GHashTable *table_new(void)
{
    return g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
}

static GBytes *get_bytes(const BalPicture *tile)
{
    return g_bytes_new(tile->bytes, bal_picture_all_bytes(tile));
}

static GBytes *get_look(const BalPicture *tile)
{
    BalImage *image = bal_picture_to_image(tile, BAL_LOOK_NORMAL);
    return g_bytes_new_with_free_func(image->pixels, sizeof *image->pixels * image->width * image->height, g_free,
                                      image);
}

/* Both take over `key`. */
static void remember(GHashTable *table, GBytes *key, int number)
{
    g_hash_table_insert(table, key, GINT_TO_POINTER(number + 1));
}

static int recall(GHashTable *table, GBytes *key)
{
    int number = GPOINTER_TO_INT(g_hash_table_lookup(table, key)) - 1;
    g_bytes_unref(key);
    return number;
}

/* An image cannot say which colour is ink, so there only the look counts, and the lowest number wins. */
static int match(const Index *index, const BalPicture *tile, gboolean is_exact)
{
    int number = is_exact ? recall(index->by_bytes, get_bytes(tile)) : BAL_CELL_EMPTY;
    return number != BAL_CELL_EMPTY ? number : recall(index->by_look, get_look(tile));
}

static int find_or_add(const Index *index, BalImported *imported, const BalPicture *tile)
{
    int number = recall(index->by_bytes, get_bytes(tile));
    if (number == BAL_CELL_EMPTY &&
        bal_project_add_tile(imported->draft, bal_imported_get_tileset(imported), tile, NULL)) {
        number = (int)g_hash_table_size(index->by_bytes);
        remember(index->by_bytes, get_bytes(tile), number);
    }
    return number;
}

static void note_unmatched(const BalSource *source, const BalPlayArea *area, const BalLayout *map)
{
    const GArray *cells = source->report->unmatched_cells;
    int across = bal_divide_up(map->width, area->width);
    g_auto(BalMentions) places = {0};
    for (int i = 0, last_room = -1; i < (int)cells->len; i++) {
        BalPoint cell = g_array_index(cells, BalPoint, i);
        int room = source->report->first_room + cell.y / area->height * across + cell.x / area->width;
        if (room == last_room)
            bal_mentions_add(&places, "(%d, %d)", cell.x % area->width, cell.y % area->height);
        else
            bal_mentions_add(&places, _("room %d cell (%d, %d)"), room, cell.x % area->width, cell.y % area->height);
        last_room = room;
    }
    if (cells->len > 0)
        bal_note(source,
                 ngettext("%u cell matches no tile, and was left empty: %s",
                          "%u cells match no tile, and were left empty: %s", cells->len),
                 cells->len, bal_mentions_end(&places));
}

gboolean bal_picture_find_rooms(const BalSource *source, BalImported *imported, const BalTileset *known, GError **error)
{
    int size = imported->draft->area.tile_size;
    g_autoptr(BalPicture) picture = bal_imported_make_picture(source, imported, size, source->report->recoloured_cells);
    BalLayout *map = imported->map =
        bal_layout_new(BAL_NO_ID, picture->columns * BAL_CHAR_SIZE / size, picture->rows * BAL_CHAR_SIZE / size);

    g_autoptr(GHashTable) by_bytes = table_new();
    g_autoptr(GHashTable) by_look = table_new();
    const Index index = {by_bytes, by_look};
    for (int number = known ? bal_list_length(known->tiles) - 1 : -1; number >= 0; number--) {
        remember(by_bytes, get_bytes(bal_tileset_get_tile(known, number)->picture), number);
        remember(by_look, get_look(bal_tileset_get_tile(known, number)->picture), number);
    }

    for (int i = 0; i < map->width * map->height; i++) {
        BalPoint cell = {i % map->width, i / map->width};
        if (imported->image &&
            bal_image_is_transparent(imported->image, (BalRect){cell.x * size, cell.y * size, size, size}))
            continue;
        g_autoptr(BalPicture) tile = bal_tile_sheet_get_tile(picture, size, i);
        map->cells[i] = known ? match(&index, tile, !imported->image) : find_or_add(&index, imported, tile);
        if (map->cells[i] != BAL_CELL_EMPTY)
            continue;
        if (!known)
            return bal_fail(
                error, BAL_ERROR_LIMIT,
                _("by pixel (%d, %d) the picture has more than %d different tiles of %d pixels, the most "
                  "that a tileset holds. Check --tile-size, and that the picture begins on a tile's corner"),
                cell.x * size, cell.y * size, BAL_MAX_TILES, size);
        g_array_append_val(source->report->unmatched_cells, cell);
    }
    note_unmatched(source, &imported->draft->area, map);
    return TRUE;
}
