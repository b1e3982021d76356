#include "bal-cell-bytes.h"

#include "bal-error.h"

#include <glib/gi18n.h>

gboolean bal_check_cells(const BalProject *project, GError **error)
{
    for (int number = 0; number < bal_project_count_rooms(project); number++) {
        const BalRoom *room = bal_project_get_room(project, number);
        const BalLayout *layout = bal_project_get_layout(project, room);
        int last = bal_list_length(bal_project_get_tileset(project, room)->tiles) - 1;
        for (int cell = 0; cell < layout->width * layout->height; cell++)
            if (layout->cells[cell] > last)
                return bal_fail(error, BAL_ERROR_INVALID,
                                _("room %d: cell %d,%d has tile %d, but the room's tileset ends at tile %d"), number,
                                cell % layout->width, cell / layout->width, layout->cells[cell], last);
    }
    return TRUE;
}

void bal_layout_to_bytes(const BalLayout *layout, int empty, guint8 *bytes)
{
    for (int cell = 0; cell < layout->width * layout->height; cell++)
        bytes[cell] = layout->cells[cell] == BAL_CELL_EMPTY ? empty : layout->cells[cell];
}

int bal_find_unplaced_tile(const gboolean placed[BAL_MAX_TILES])
{
    int tile = BAL_MAX_TILES - 1;
    while (tile >= 0 && placed[tile])
        tile--;
    return tile;
}
