#include "bal-mappy.h"

#include <glib/gi18n.h>

void bal_mappy_assume_room_size(const BalSource *source, const BalLayout *map, BalPlayArea *said)
{
    const BalImportOptions *options = source->options;
    int tile_size = said->tile_size ? said->tile_size : bal_import_options_get_area(options).tile_size;
    if (said->width || options->into || options->room_width || options->as == BAL_AS_TILES ||
        tile_size != BAL_MK1_TILE_SIZE || map->width % BAL_MK1_ROOM_WIDTH || map->height % BAL_MK1_ROOM_HEIGHT)
        return;
    said->width = BAL_MK1_ROOM_WIDTH;
    said->height = BAL_MK1_ROOM_HEIGHT;
    bal_note(source, _("it gives no room size, so rooms are %dx%d as in MK1 games; for another, use --room-size"),
             said->width, said->height);
}
