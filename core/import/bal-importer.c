#include "bal-importer.h"

void bal_imported_clear(BalImported *imported)
{
    g_clear_pointer(&imported->draft, bal_value_release);
    g_clear_pointer(&imported->map, bal_value_release);
    g_clear_pointer(&imported->picture, bal_value_release);
    g_clear_pointer(&imported->image, g_free);
    g_clear_pointer(&imported->given_tiles, bal_value_release);
    g_clear_pointer(&imported->flags, g_hash_table_unref);
}

BalId bal_imported_get_tileset(const BalImported *imported)
{
    return bal_list_at(BalTileset, imported->draft->tilesets, 0)->value.id;
}
