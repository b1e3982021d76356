/* Numbers as the cells of a map. */
#include "bal-numbers.h"

#include <glib/gi18n.h>

static gboolean find_width(const BalNumbers *numbers, int *width, GError **error)
{
    const BalImportOptions *options = numbers->source->options;
    int count = (int)numbers->values->len;
    *width = options->map_width ? options->map_width : numbers->declared_width;
    if (*width)
        return count % *width == 0 ||
               bal_fail(error, BAL_ERROR_INVALID, _("its %d cells are not whole rows of %d; check --map-width"), count,
                        *width);

    const BalNumberRow *first = bal_numbers_get_row(numbers, 0);
    for (guint i = 1; i < numbers->rows->len; i++) {
        const BalNumberRow *row = bal_numbers_get_row(numbers, i);
        if (row->length != first->length)
            return bal_fail(error, BAL_ERROR_INVALID,
                            ngettext("line %d has %d cell, but line %d has %d. If lines are not rows, use --map-width",
                                     "line %d has %d cells, but line %d has %d. If lines are not rows, use --map-width",
                                     row->length),
                            row->line, row->length, first->line, first->length);
    }

    BalPlayArea area = bal_import_options_get_area(options);
    if (numbers->rows->len == 1 && count > area.width && area.height > 1 && !options->is_raw_room)
        return bal_fail(error, BAL_ERROR_INVALID,
                        _("line %d holds all %d cells, so use --map-width to say how long a row is"), first->line,
                        count);
    *width = first->length;
    return TRUE;
}

gboolean bal_numbers_make_map(const BalNumbers *numbers, BalImported *imported, GError **error)
{
    numbers->source->report->takes |=
        BAL_TAKES_ROOM_SIZE | BAL_TAKES_MAP_WIDTH | BAL_TAKES_EMPTY_ID | BAL_TAKES_FIRST_ID;
    g_autoptr(BalLayout) map = bal_layout_new(BAL_NO_ID, (int)numbers->values->len, 1);
    for (guint i = 0; i < numbers->rows->len; i++) {
        const BalNumberRow *row = bal_numbers_get_row(numbers, i);
        for (int at = row->first; at < row->first + row->length; at++)
            if (!bal_import_convert_cell(numbers->source->options, g_array_index(numbers->values, gint64, at),
                                         &map->cells[at], error)) {
                g_prefix_error(error, _("line %d, column %d: "), row->line, at - row->first + 1);
                return FALSE;
            }
    }

    int width = 0;
    if (!find_width(numbers, &width, error))
        return FALSE;
    map->height = map->width / width;
    map->width = width;
    imported->map = g_steal_pointer(&map);
    return TRUE;
}
