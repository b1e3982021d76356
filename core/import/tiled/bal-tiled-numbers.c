#include "bal-tiled-numbers.h"

#include "bal-tiled-animation.h"
#include "bal-tiled-details.h"
#include "bal-tiled-tiles.h"
#include "bal-tiled-tileset.h"

#include <glib/gi18n.h>

typedef struct {
    BalTiled *tiled;
    GHashTable *numbers;
    GArray *slots; /* of BalTiledCell, by number */
    int tile_bytes;
} Numbering;

/* Flipped tiles go last. */
static int compare_cells(gconstpointer a, gconstpointer b)
{
    return (GPOINTER_TO_UINT(a) > GPOINTER_TO_UINT(b)) - (GPOINTER_TO_UINT(a) < GPOINTER_TO_UINT(b));
}

static int count_tiles(const Numbering *numbering, const BalImported *imported, int index, const GList *cells)
{
    const BalTiledTileset *tileset = numbering->tiled->tilesets->pdata[index];
    int count = tileset->is_replaced ? bal_list_length(imported->given_tiles->tiles) : tileset->count;
    for (; cells; cells = cells->next)
        if (bal_tiled_cell_get_tileset(GPOINTER_TO_UINT(cells->data)) == index &&
            !(GPOINTER_TO_UINT(cells->data) & BAL_TILED_FLIPS))
            count = MAX(count, bal_tiled_cell_get_tile(GPOINTER_TO_UINT(cells->data)) + 1);
    return count;
}

static void append_whole(const Numbering *numbering, int index, int count)
{
    for (int tile = 0; tile < count; tile++) {
        BalTiledCell cell = bal_tiled_cell(index, tile);
        if (g_hash_table_contains(numbering->numbers, GUINT_TO_POINTER(cell)))
            g_hash_table_insert(numbering->numbers, GUINT_TO_POINTER(cell), GINT_TO_POINTER(numbering->slots->len));
        g_array_append_val(numbering->slots, cell);
    }
}

static const char *get_name(const Numbering *numbering, int index)
{
    return bal_tiled_get_text(((const BalTiledTileset *)numbering->tiled->tilesets->pdata[index])->json, "name");
}

static gboolean keep_numbers(const Numbering *numbering, const BalImported *imported, int first, const GList *cells,
                             GError **error)
{
    const BalSource *source = numbering->tiled->source;
    int count = count_tiles(numbering, imported, first, cells);
    for (const GList *at = cells; at; at = at->next) {
        BalTiledCell cell = GPOINTER_TO_UINT(at->data);
        if (cell >= bal_tiled_cell(first, BAL_MAX_TILES) && cell < bal_tiled_cell(first + 1, 0))
            return bal_fail(error, BAL_ERROR_LIMIT,
                            _("the layer uses tile %d, which is over the limit of 255. To keep only the tiles in use, "
                              "with new numbers, use --compact"),
                            bal_tiled_cell_get_tile(cell));
    }
    if (count > BAL_MAX_TILES)
        bal_note(source, _("the unused tiles past tile 255 were left out"));
    append_whole(numbering, first, MIN(count, BAL_MAX_TILES));

    int last = first;
    for (const GList *at = cells; at && !(GPOINTER_TO_UINT(at->data) & BAL_TILED_FLIPS); at = at->next) {
        int index = bal_tiled_cell_get_tileset(GPOINTER_TO_UINT(at->data));
        if (index == last || index == first)
            continue;
        last = index;
        count = count_tiles(numbering, imported, index, cells);
        g_autofree char *name = bal_quote(get_name(numbering, index));
        if (count > BAL_MAX_TILES - (int)numbering->slots->len) {
            bal_note(
                source,
                _("tileset “%s” does not fit after the others, so only its tiles in use were kept, with new numbers"),
                name);
            continue;
        }
        bal_note(source, _("rooms mix tilesets, so “%s” follows the others from tile %u on"), name,
                 numbering->slots->len);
        append_whole(numbering, index, count);
    }
    return TRUE;
}

/* Past the end while there is room, and then in the place of unused tiles, from the last. */
static void number_the_rest(const Numbering *numbering, const GList *cells)
{
    GArray *slots = numbering->slots;
    g_auto(BalMentions) replaced = {0};
    g_auto(BalMentions) flipped = {0};
    int spare = BAL_MAX_TILES;
    for (; cells; cells = cells->next) {
        if (GPOINTER_TO_INT(g_hash_table_lookup(numbering->numbers, cells->data)) >= 0)
            continue;
        int number = (int)slots->len;
        if (number == BAL_MAX_TILES) {
            do
                number = --spare;
            while (g_hash_table_contains(numbering->numbers,
                                         GUINT_TO_POINTER(g_array_index(slots, BalTiledCell, number))));
            bal_mentions_add(&replaced, "%d", number);
        } else {
            g_array_set_size(slots, number + 1);
        }
        g_array_index(slots, BalTiledCell, number) = GPOINTER_TO_UINT(cells->data);
        g_hash_table_insert(numbering->numbers, cells->data, GINT_TO_POINTER(number));
        if (GPOINTER_TO_UINT(cells->data) & BAL_TILED_FLIPS)
            bal_mentions_add(&flipped, "%d", number);
    }

    const BalSource *source = numbering->tiled->source;
    if (flipped.count > 0)
        bal_note(source,
                 ngettext("%d flipped or turned tile became a new tile, which costs %d bytes: tile %s",
                          "%d flipped or turned tiles became new tiles, which cost %d bytes: tiles %s", flipped.count),
                 flipped.count, flipped.count * numbering->tile_bytes, bal_mentions_end(&flipped));
    bal_note_mentions(source, &replaced, _("the tileset is full, so unused tiles gave up their places: %s"));
}

gboolean bal_tiled_make_tileset(BalTiled *tiled, BalImported *imported, BalId tileset, int first, GHashTable *numbers,
                                GError **error)
{
    if (g_hash_table_size(numbers) > BAL_MAX_TILES)
        return bal_fail(error, BAL_ERROR_LIMIT,
                        _("the layer uses more than %d different tiles, flipped ones counted, which is the most that a "
                          "tileset holds"),
                        BAL_MAX_TILES);
    g_autoptr(GList) cells = g_list_sort(g_hash_table_get_keys(numbers), compare_cells);
    BalTiledTileset *own = tiled->tilesets->pdata[first];
    if (!bal_tiled_open_tileset(tiled, own, error))
        return FALSE;
    for (const GList *at = cells; at; at = at->next)
        if (!bal_tiled_open_tileset(
                tiled, tiled->tilesets->pdata[bal_tiled_cell_get_tileset(GPOINTER_TO_UINT(at->data))], error))
            return FALSE;
    bal_tiled_add_frames(tiled, cells, numbers);
    g_list_free(cells);
    cells = g_list_sort(g_hash_table_get_keys(numbers), compare_cells);
    if (*bal_tiled_get_text(own->json, "name"))
        bal_text_set(&bal_project_edit_tileset(imported->draft, tileset)->name, bal_tiled_get_text(own->json, "name"));

    int side = imported->draft->area.tile_size / BAL_CHAR_SIZE;
    g_autoptr(BalPicture) sample = bal_picture_new(imported->draft->machine, side, side);
    g_autoptr(GArray) slots = g_array_new(FALSE, FALSE, sizeof(BalTiledCell));
    const Numbering numbering = {tiled, numbers, slots, bal_picture_all_bytes(sample)};
    if (tiled->source->options->compacts && cells)
        bal_note(tiled->source, _("only the tiles in use were kept, numbered from 0 in their old order"));
    else if (!keep_numbers(&numbering, imported, first, cells, error))
        return FALSE;
    number_the_rest(&numbering, cells);
    if (slots->len > 0 && !bal_tiled_make_tiles(tiled, imported, tileset, slots, error))
        return FALSE;
    bal_tiled_animate_tiles(tiled, imported->draft, tileset, slots);
    if (tiled->is_own)
        bal_tiled_restore_tileset_details(tiled, imported->draft, tileset, first, slots);
    return TRUE;
}
