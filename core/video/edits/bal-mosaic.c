#include "bal-mosaic.h"

/* In character cells. */
static BalRect locate(const BalLayout *cells, const BalPicture *mosaic, int index)
{
    return bal_rect_scale((BalRect){index % cells->width, index / cells->width, 1, 1}, mosaic->columns / cells->width);
}

BalPicture *bal_mosaic_new(const BalLayout *cells, const BalTileset *tileset)
{
    const BalPicture *first = bal_tileset_get_tile(tileset, 0)->picture;
    BalPicture *mosaic =
        bal_picture_new_blank(first->machine, cells->width * first->columns, cells->height * first->rows);
    for (int i = 0; i < cells->width * cells->height; i++) {
        const BalTile *tile = bal_tileset_get_tile(tileset, cells->cells[i]);
        if (!tile)
            continue;
        BalRect box = bal_rect_scale(locate(cells, mosaic, i), BAL_CHAR_SIZE);
        g_autoptr(BalClip) clip = bal_clip_new(tile->picture, bal_picture_get_rect(tile->picture));
        bal_picture_paste(mosaic, clip, (BalPoint){box.x, box.y});
    }
    return mosaic;
}

static void take_changes(BalPicture *tile, const BalPicture *before, const BalPicture *after)
{
    BalRect whole = bal_picture_get_rect(tile);
    for (int y = 0; y < whole.height; y++)
        for (int x = 0; x < whole.width; x++)
            if (bal_picture_get_pixel(before, x, y) != bal_picture_get_pixel(after, x, y))
                bal_picture_set_pixel(tile, x, y, bal_picture_get_pixel(after, x, y));
    for (int i = bal_picture_pixel_bytes(tile); i < bal_picture_all_bytes(tile); i++)
        if (before->bytes[i] != after->bytes[i])
            tile->bytes[i] = after->bytes[i];
}

void bal_project_draw_mosaic(BalProject *draft, BalId tileset, const BalLayout *cells, const BalPicture *before,
                             const BalPicture *after)
{
    g_autoptr(BalTileset) old = bal_value_ref((const BalTileset *)bal_list_find(draft->tilesets, tileset));
    BalPicture *drawn[BAL_MAX_TILES] = {0};
    for (int i = 0; i < cells->width * cells->height; i++) {
        BalCell number = cells->cells[i];
        if (!bal_tileset_get_tile(old, number))
            continue;
        g_autoptr(BalPicture) was = bal_picture_crop(before, locate(cells, before, i));
        g_autoptr(BalPicture) is = bal_picture_crop(after, locate(cells, before, i));
        if (!drawn[number])
            drawn[number] = bal_value_copy(was);
        take_changes(drawn[number], was, is);
    }
    for (int number = 0; number < BAL_MAX_TILES; number++) {
        g_autoptr(BalPicture) picture = drawn[number];
        if (picture && !bal_value_equal(picture, bal_tileset_get_tile(old, number)->picture))
            bal_value_set(&bal_project_edit_tile(draft, tileset, number)->picture, picture);
    }
}
