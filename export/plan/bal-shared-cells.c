#include "bal-shared-cells.h"

static GBytes *get_cell(const BalPicture *picture, int index)
{
    g_autoptr(BalPicture) cell =
        bal_picture_crop(picture, (BalRect){index % picture->columns, index / picture->columns, 1, 1});
    return g_bytes_new(cell->bytes, bal_picture_pixel_bytes(cell));
}

static void add_tile(BalSharedCells *cells, const BalPicture *picture)
{
    for (int i = 0; i < picture->columns * picture->rows; i++) {
        g_autoptr(GBytes) cell = get_cell(picture, i);
        if (g_hash_table_contains(cells->numbers, cell))
            continue;
        g_byte_array_append(cells->pixels, g_bytes_get_data(cell, NULL), g_bytes_get_size(cell));
        g_hash_table_insert(cells->numbers, g_bytes_ref(cell), GUINT_TO_POINTER(g_hash_table_size(cells->numbers)));
    }
}

BalSharedCells *bal_shared_cells_new(const BalProject *project)
{
    g_autoptr(BalSharedCells) cells = g_new(BalSharedCells, 1);
    cells->pixels = g_byte_array_new();
    cells->numbers = g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    bal_for_each (BalTileset, tileset, project->tilesets) {
        bal_for_each (BalTile, tile, tileset->tiles)
            add_tile(cells, tile->picture);
    }
    return g_hash_table_size(cells->numbers) <= G_MAXUINT8 + 1 ? g_steal_pointer(&cells) : NULL;
}

void bal_shared_cells_free(BalSharedCells *cells)
{
    g_byte_array_unref(cells->pixels);
    g_hash_table_unref(cells->numbers);
    g_free(cells);
}

void bal_shared_cells_append_tile(const BalSharedCells *cells, const BalTile *tile, GByteArray *bytes)
{
    for (int i = 0; i < tile->picture->columns * tile->picture->rows; i++) {
        g_autoptr(GBytes) cell = get_cell(tile->picture, i);
        guint8 number = GPOINTER_TO_UINT(g_hash_table_lookup(cells->numbers, cell));
        g_byte_array_append(bytes, &number, 1);
    }
}
