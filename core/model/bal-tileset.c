#include "bal-tileset.h"

static const BalValueShape tile_shape = {offsetof(BalTile, name), offsetof(BalTile, properties)};
static const BalValueShape link_shape = {offsetof(BalLink, path), offsetof(BalLink, columns)};
static const BalValueShape tileset_shape = {offsetof(BalTileset, name), sizeof(BalTileset)};
static const BalValueShape backdrop_shape = {offsetof(BalBackdrop, name), sizeof(BalBackdrop)};

BalTile *bal_tile_new(BalId id, const BalPicture *picture)
{
    BalTile *tile = bal_value_new(&tile_shape, sizeof *tile);
    tile->value.id = id;
    tile->picture = bal_value_ref(picture);
    return tile;
}

BalLink *bal_link_new(const char *path, int columns, int count)
{
    BalLink *link = bal_value_new(&link_shape, sizeof *link + sizeof *link->checksums * count);
    bal_text_set(&link->path, path);
    link->columns = columns;
    link->count = count;
    return link;
}

BalTileset *bal_tileset_new(BalId id, const char *name)
{
    BalTileset *tileset = bal_value_new(&tileset_shape, sizeof *tileset);
    tileset->value.id = id;
    tileset->tiles = bal_list_new();
    tileset->brushes = bal_list_new();
    bal_text_set(&tileset->name, name);
    return tileset;
}

BalBackdrop *bal_backdrop_new(BalId id, const char *name, const BalPicture *picture)
{
    BalBackdrop *backdrop = bal_value_new(&backdrop_shape, sizeof *backdrop);
    backdrop->value.id = id;
    backdrop->picture = bal_value_ref(picture);
    bal_text_set(&backdrop->name, name);
    return backdrop;
}
