/* Numbers as the cells of a map. */
#include "bal-import-build.h"
#include "bal-numbers.h"

#include <glib/gi18n.h>

/* A longer brace is a whole room, whose rows are the lines. */
enum { MOST_DECLARED_WIDTH = 64 };

/* An array's innermost braces hold a row each, or a room each. `width` is 0 where the lines must tell. */
static gboolean read_braces(const BalNumbers *numbers, int *width, GError **error)
{
    BalPlayArea room = bal_import_options_get_area(numbers->source->options);
    const BalNumberRow *line = bal_numbers_get_row(numbers, 0);
    int length = numbers->declared_width;
    *width = length <= MOST_DECLARED_WIDTH ? length : 0;
    if (length == 0 || numbers->source->options->is_raw_room)
        return TRUE;

    gboolean fills_room = length == room.width * room.height;
    gboolean rows_fit = *width && length % room.width == 0 && (int)numbers->values->len / length % room.height == 0;
    gboolean is_block = line->length > 1 && line->length < length && length % line->length == 0;
    if (fills_room && (line->length == room.width || !rows_fit))
        *width = room.width;
    else if (*width && is_block && (fills_room || !rows_fit))
        return bal_fail(error, BAL_ERROR_INVALID,
                        _("line %d: each pair of braces may hold a room or one row; use --room-size %dx%d for the "
                          "first, or --map-width %d for the second"),
                        line->line, line->length, length / line->length, length);
    return TRUE;
}

static gboolean find_width(const BalNumbers *numbers, int *width, GError **error)
{
    const BalImportOptions *options = numbers->source->options;
    int count = (int)numbers->values->len;
    *width = options->map_width;
    if (!*width && !read_braces(numbers, width, error))
        return FALSE;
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
    if (first->length == 1 && count > area.height && area.width > 1 && !options->is_raw_room)
        return bal_fail(
            error, BAL_ERROR_INVALID,
            _("each of its %d lines holds one number. If it is a map, use --map-width to say how long a row is"),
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
