/* Two cells a byte. Tiles above 15 need a table: one for the game if it has at most 16, and else one in each room. */
#include "bal-codec-z80.h"
#include "bal-encoding.h"

#include <glib/gi18n.h>
#include <string.h>

enum { MOST_TILES = 16 };

/* Returns how many tiles the grids use, and lists them in order. */
static int list_tiles(const BalShape *shape, const BalGrid *grids, int count, guint8 tiles[256])
{
    gboolean used[256] = {FALSE};
    for (int grid = 0; grid < count; grid++)
        for (int cell = 0; cell < bal_shape_count_cells(shape); cell++)
            used[grids[grid].cells[cell]] = TRUE;
    int listed = 0;
    for (int tile = 0; tile < 256; tile++)
        if (used[tile])
            tiles[listed++] = tile;
    return listed;
}

static void train(BalCoder *coder, const BalGrid *grids, int count, GCancellable *cancellable)
{
    guint8 tiles[256] = {0};
    int listed = list_tiles(&coder->shape, grids, count, tiles);
    gboolean any_table = listed > 0 && tiles[listed - 1] >= MOST_TILES;
    gboolean game_table = any_table && listed <= MOST_TILES && count > 1;
    if (game_table)
        g_byte_array_append(coder->tables, tiles, listed);
    bal_symbols_set(coder->symbols, "BAL_ANY_TABLE", any_table);
    bal_symbols_set(coder->symbols, "BAL_GAME_TABLE", game_table);
    bal_symbols_set(coder->symbols, "BAL_ROOM_TABLES", any_table && !game_table);
}

static gboolean encode(const BalCoder *coder, const BalGrid *grid, GByteArray *stream, GError **error)
{
    guint8 tiles[256];
    int listed = list_tiles(&coder->shape, grid, 1, tiles);
    if (listed > MOST_TILES) {
        g_set_error(error, BAL_CODEC_ERROR, BAL_CODEC_ERROR_REFUSED,
                    _("the room has %d different tiles, and “nibbles” holds up to %d"), listed, MOST_TILES);
        return FALSE;
    }
    gboolean own_table = bal_symbols_get(coder->symbols, "BAL_ROOM_TABLES");
    if (own_table) {
        bal_stream_put(stream, listed);
        g_byte_array_append(stream, tiles, listed);
    }

    guint8 nibbles[256];
    for (int tile = 0; tile < 256; tile++)
        nibbles[tile] = coder->tables->len ? 0 : tile % MOST_TILES;
    for (int i = 0; i < (own_table ? listed : (int)coder->tables->len); i++)
        nibbles[own_table ? tiles[i] : coder->tables->data[i]] = i;
    int count = bal_shape_count_cells(&coder->shape);
    for (int cell = 0; cell < count; cell += 2)
        bal_stream_put(stream,
                       nibbles[grid->cells[cell]] << 4 | (cell + 1 < count ? nibbles[grid->cells[cell + 1]] : 0));
    return TRUE;
}

static int decode(const BalCoder *coder, const guint8 *stream, guint8 *cells)
{
    const guint8 *table = coder->tables->len ? coder->tables->data : NULL;
    int tstates = table ? 42 : 24;
    if (bal_symbols_get(coder->symbols, "BAL_ROOM_TABLES")) {
        table = stream + 1;
        stream = table + *stream;
        tstates += 60;
    }
    int count = bal_shape_count_cells(&coder->shape);
    for (int cell = 0; cell < count; cell++) {
        int nibble = stream[cell / 2] >> (cell % 2 ? 0 : 4) & 15;
        cells[cell] = table ? table[nibble] : nibble;
        tstates += (cell % 2 ? 86 : 89) + (table ? 37 : 0);
    }
    return tstates + 6;
}

const BalEncoding bal_nibbles_encoding = {
    .name = "nibbles",
    .pieces = {{&bal_z80_nibbles, ""}},
    .train = train,
    .encode = encode,
    .decode = decode,
};
