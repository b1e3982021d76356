/* Lays a tileset's pictures out on the hidden pages of SCREEN 5, from left to right on shelves. The tiles come first,
 * so that a tile's number gives its place. */
#include "bal-msx-vram.h"

void bal_msx_fill_pages(BalStore *store)
{
    const BalMachine *machine = store->project->machine;
    gboolean has_stage = bal_techniques_get_stage(&store->project->techniques) != BAL_STAGE_SCREEN;
    int rows = (BAL_MSX_PAGES - 1 - has_stage) * BAL_MSX_PAGE_ROWS;
    BalPoint at = {0, 0};
    int next_shelf = 0;
    for (int i = 0; i < (int)store->pictures->len; i++) {
        BalStored *stored = bal_store_get(store, i);
        const BalPicture *picture = stored->picture;
        if (at.x + picture->columns > machine->columns)
            at = (BalPoint){0, next_shelf};
        next_shelf = MAX(next_shelf, at.y + picture->rows);
        stored->fits = at.y + picture->rows <= rows;
        for (int j = 0; j < picture->columns * picture->rows; j++) {
            int slot = (at.y + j / picture->columns) * machine->columns + at.x + j % picture->columns;
            stored->slots[j] = stored->fits ? slot : BAL_NO_SLOT;
        }
        at.x += picture->columns;
        g_byte_array_append(store->pixels, picture->bytes, bal_picture_pixel_bytes(picture));
    }
    store->used = next_shelf * machine->columns;
    store->capacity = rows * machine->columns;
    store->video_bytes = store->used * BAL_CHAR_SIZE * machine->bits_per_pixel;
    store->video_limit = store->capacity * BAL_CHAR_SIZE * machine->bits_per_pixel;
}
