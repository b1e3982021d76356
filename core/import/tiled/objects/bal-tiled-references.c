#include "bal-tiled-references.h"

#include "bal-tmx-names.h"

enum { BACKDROP_WORDS = 4 };

int bal_tiled_read_word(GStrv words, guint index)
{
    guint64 number = 0;
    return index < g_strv_length(words) && g_ascii_string_to_unsigned(words[index], 10, 0, G_MAXINT, &number, NULL)
               ? (int)number
               : -1;
}

BalPicture *bal_tiled_read_picture(const BalMachine *machine, int columns, int rows, const char *base64)
{
    if (!*base64 || columns < 1 || columns > machine->columns || rows < 1 || rows > machine->rows)
        return NULL;
    gsize size = 0;
    g_autofree guchar *bytes = g_base64_decode(base64, &size);
    g_autoptr(BalPicture) picture = bal_picture_new(machine, columns, rows);
    if ((int)size != bal_picture_all_bytes(picture))
        return NULL;
    memcpy(picture->bytes, bytes, size);
    return g_steal_pointer(&picture);
}

BalId bal_tiled_restore_backdrop(const BalTiled *tiled, BalProject *draft, int number)
{
    g_autoptr(json_t) map_properties = bal_tiled_read_properties(tiled->map);
    g_autofree char *key = g_strdup_printf(BAL_TMX_BACKDROP, number);
    g_auto(GStrv) words = g_strsplit(bal_tiled_get_text(map_properties, key), " ", BACKDROP_WORDS);
    if (g_strv_length(words) != BACKDROP_WORDS)
        return BAL_NO_ID;
    g_autoptr(BalPicture) picture =
        bal_tiled_read_picture(draft->machine, bal_tiled_read_word(words, 0), bal_tiled_read_word(words, 1), words[2]);
    return picture ? bal_project_add_backdrop(draft, words[3], picture) : BAL_NO_ID;
}

BalId bal_tiled_find_tile(const BalTiled *tiled, int tileset, int tile)
{
    if (tileset < 0 || tileset >= BAL_TILED_MOST_TILESETS || tile < 0 || tile >= BAL_MAX_TILES)
        return BAL_NO_ID;
    return GPOINTER_TO_UINT(g_hash_table_lookup(tiled->tile_ids, GUINT_TO_POINTER(bal_tiled_cell(tileset, tile))));
}

int bal_tiled_find_slot(const GArray *slots, BalTiledCell cell)
{
    for (guint number = 0; number < slots->len; number++)
        if (g_array_index(slots, BalTiledCell, number) == cell)
            return (int)number;
    return BAL_CELL_EMPTY;
}

BalId bal_tiled_read_tile_name(const BalTiled *tiled, const char *text)
{
    g_auto(GStrv) words = g_strsplit(text, " ", 2);
    return bal_tiled_find_tile(tiled, bal_tiled_read_word(words, 0), bal_tiled_read_word(words, 1));
}
