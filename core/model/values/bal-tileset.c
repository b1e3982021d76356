#include "bal-tileset.h"

BAL_DEFINE_VALUE(BalAnimation, offsetof(BalAnimation, pace), offsetof(BalAnimation, pace))
BAL_DEFINE_VALUE(BalTile, offsetof(BalTile, name), offsetof(BalTile, properties))
BAL_DEFINE_VALUE(BalLink, offsetof(BalLink, path), offsetof(BalLink, columns))
BAL_DEFINE_VALUE(BalTileset, offsetof(BalTileset, name), offsetof(BalTileset, stays_unpacked))
BAL_DEFINE_VALUE(BalBackdrop, offsetof(BalBackdrop, name), offsetof(BalBackdrop, stays_unpacked))

BalAnimation *bal_animation_new(int pace, const BalId *frames, int count)
{
    if (count == 0)
        return NULL;
    BalAnimation *animation = bal_value_new(BAL_SHAPE(BalAnimation), sizeof *animation + sizeof *frames * count);
    animation->pace = pace;
    animation->count = count;
    for (int i = 0; i < count; i++)
        animation->frames[i] = frames[i];
    return animation;
}

BalTile *bal_tile_new(BalId id, const BalPicture *picture)
{
    BalTile *tile = bal_value_new(BAL_SHAPE(BalTile), sizeof *tile);
    tile->value.id = id;
    tile->picture = bal_value_ref(picture);
    return tile;
}

BalLink *bal_link_new(const char *path, int columns, int count)
{
    BalLink *link = bal_value_new(BAL_SHAPE(BalLink), sizeof *link + sizeof *link->checksums * count);
    bal_text_set(&link->path, path);
    link->columns = columns;
    link->count = count;
    return link;
}

BalTileset *bal_tileset_new(BalId id, const char *name)
{
    BalTileset *tileset = bal_value_new(BAL_SHAPE(BalTileset), sizeof *tileset);
    tileset->value.id = id;
    tileset->tiles = bal_list_new();
    tileset->brushes = bal_list_new();
    bal_text_set(&tileset->name, name);
    return tileset;
}

BalBackdrop *bal_backdrop_new(BalId id, const char *name, const BalPicture *picture)
{
    BalBackdrop *backdrop = bal_value_new(BAL_SHAPE(BalBackdrop), sizeof *backdrop);
    backdrop->value.id = id;
    backdrop->picture = bal_value_ref(picture);
    bal_text_set(&backdrop->name, name);
    return backdrop;
}

int bal_tileset_count_columns(const BalTileset *tileset)
{
    enum { USUAL_WIDTH = 128 };
    const BalTile *first = bal_tileset_get_tile(tileset, 0);
    return tileset->columns ? tileset->columns : USUAL_WIDTH / BAL_CHAR_SIZE / (first ? first->picture->columns : 1);
}

const BalTile *bal_tile_get_frame(const BalTile *tile, const BalTileset *tileset, int steps)
{
    int frame = tile->animation ? steps / tile->animation->pace % (tile->animation->count + 1) : 0;
    return frame == 0 ? tile : bal_list_find(tileset->tiles, tile->animation->frames[frame - 1]);
}
