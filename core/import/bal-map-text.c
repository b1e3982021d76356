#include "bal-map-text.h"

#include "bal-error.h"

#include <glib/gi18n.h>
#include <string.h>

enum { MOST_QUOTED_BYTES = 24, MOST_LISTED_LINES = 10, TILED_FLIP_SHIFT = 28 };

struct BalMapText {
    const BalImportOptions *options;
    GArray *cells;
    int line;
    guint row_start;
    int width, width_line; /* of the first row */
    GString *left_out_lines;
    int left_out_count;
};

gboolean bal_source_is_text(const BalSource *source)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(source->contents, &size);
    return size == 0 || !memchr(data, '\0', size);
}

static gboolean parse_digits(const char *digits, const char *end, guint base, gint64 *number)
{
    *number = 0;
    for (const char *digit = digits; digit < end; digit++) {
        guint value = g_ascii_xdigit_value(*digit);
        if (value >= base)
            return FALSE;
        *number = MIN(*number * base + value, (gint64)G_MAXUINT32 + 1);
    }
    return digits < end;
}

gboolean bal_parse_number(const char *text, gint64 *number)
{
    /* A spreadsheet writes 7.0 for 7. */
    static const struct {
        const char *prefix, *suffix;
        guint base;
    } notations[] = {
        {"", "", 10},   {"", ".0", 10}, {"", ".00", 10}, {"$", "", 16}, {"0x", "", 16}, {"#", "", 16},
        {"&h", "", 16}, {"&", "", 16},  {"", "h", 16},   {"%", "", 2},  {"0b", "", 2},  {"", "b", 2},
    };
    gboolean is_negative = *text == '-';
    text += is_negative || *text == '+';
    gsize length = strlen(text);

    for (gsize i = 0; i < G_N_ELEMENTS(notations); i++) {
        gsize before = strlen(notations[i].prefix);
        gsize after = strlen(notations[i].suffix);
        /* 0B and 1B are more likely bare hex than one binary digit. */
        gsize least_digits = notations[i].base == 2 && after ? 2 : 1;
        if (length >= before + least_digits + after && (before || g_ascii_isdigit(*text)) &&
            g_ascii_strncasecmp(text, notations[i].prefix, before) == 0 &&
            g_ascii_strcasecmp(text + length - after, notations[i].suffix) == 0 &&
            parse_digits(text + before, text + length - after, notations[i].base, number)) {
            *number = is_negative ? -*number : *number;
            return TRUE;
        }
    }
    return FALSE;
}

char *bal_cut_piece(char **rest, const char *separators)
{
    char *piece = *rest;
    char *end = piece;
    while (*end && !strchr(separators, *end))
        end++;
    *rest = *end ? end + 1 : NULL;
    *end = '\0';
    return piece;
}

/* Returns NULL, or the message that says why `text` is no cell, with a %s for it. */
static const char *convert_cell(const BalImportOptions *options, const char *text, BalCell *cell)
{
    gint64 number = 0;
    if (!*text)
        return _("the cell is blank%s; write -1 for an empty cell");
    if (!bal_parse_number(text, &number))
        return parse_digits(text, text + strlen(text), 16, &number)
                   ? _("“%s” is not a number; write hex with $ or 0x before it")
                   : _("“%s” is not a tile number");

    /* Where tiles count from 1 or more, 0 is no tile. */
    if (number == -1 || (options->has_empty_id && number == options->empty_id) ||
        (number == 0 && options->first_id > 0)) {
        *cell = BAL_CELL_EMPTY;
        return NULL;
    }
    if ((guint32)number >> TILED_FLIP_SHIFT && ((guint32)number & ((1U << TILED_FLIP_SHIFT) - 1)) <= BAL_MAX_TILES)
        return _("%s is a tile that Tiled has flipped or turned; give it a picture of its own");
    if (number < options->first_id)
        return _("%s is below the first tile's number; if it means an empty cell, name it with --empty");
    if (number - options->first_id >= BAL_MAX_TILES)
        return number == BAL_MAX_TILES ? _("tile %s is over the limit of 255; if tiles count from 1, give --first-id 1")
                                       : _("tile %s is over the limit of 255");
    *cell = (BalCell)(number - options->first_id);
    return NULL;
}

gboolean bal_map_text_add_cell(BalMapText *map, const char *text, GError **error)
{
    BalCell cell = BAL_CELL_EMPTY;
    const char *fault = convert_cell(map->options, text, &cell);
    if (fault) {
        g_autofree char *quoted = g_utf8_make_valid(text, (gssize)MIN(strlen(text), MOST_QUOTED_BYTES));
        g_set_error(error, BAL_ERROR, BAL_ERROR_INVALID, fault, quoted);
        return FALSE;
    }
    if (map->cells->len == BAL_MAX_MAP_CELLS)
        return bal_fail(error, BAL_ERROR_LIMIT, _("the map is past the limit of %d cells"), BAL_MAX_MAP_CELLS);
    g_array_append_val(map->cells, cell);
    return TRUE;
}

gboolean bal_map_text_has_cells(const BalMapText *map)
{
    return map->cells->len > 0;
}

void bal_map_text_leave_out_line(BalMapText *map)
{
    if (map->left_out_count < MOST_LISTED_LINES)
        g_string_append_printf(map->left_out_lines, "%s%d", map->left_out_count ? ", " : "", map->line);
    else if (map->left_out_count == MOST_LISTED_LINES)
        g_string_append(map->left_out_lines, "…");
    map->left_out_count++;
}

static gboolean read_row(BalMapText *map, char *line, BalLineReader read_line, GError **error)
{
    map->row_start = map->cells->len;
    gboolean succeeded = read_line(map, line, error);
    int length = (int)(map->cells->len - map->row_start);
    if (!succeeded) {
        g_prefix_error(error, _("line %d, column %d: "), map->line, length + 1);
        return FALSE;
    }
    if (map->width == 0) {
        map->width = length;
        map->width_line = map->line;
    }
    if (length == 0 || length == map->width || map->options->map_width)
        return TRUE;
    return bal_fail(error, BAL_ERROR_INVALID,
                    ngettext("line %d has %d cell, but line %d has %d. If lines are not rows, give --map-width",
                             "line %d has %d cells, but line %d has %d. If lines are not rows, give --map-width",
                             length),
                    map->line, length, map->width_line, map->width);
}

static gboolean read_rows(BalMapText *map, char *text, BalLineReader read_line, GError **error)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    char *rest = text + (g_str_has_prefix(text, byte_order_mark) ? strlen(byte_order_mark) : 0);
    for (map->line = 1; rest; map->line++) {
        const char *end = rest;
        while (*end && *end != '\r' && *end != '\n')
            end++;
        gboolean ends_in_crlf = end[0] == '\r' && end[1] == '\n';
        char *line = g_strstrip(bal_cut_piece(&rest, "\r\n"));
        if (rest && ends_in_crlf)
            rest++;
        if (*line && !read_row(map, line, read_line, error))
            return FALSE;
    }
    return TRUE;
}

static BalLayout *make_layout(const BalMapText *map, GError **error)
{
    int count = (int)map->cells->len;
    int width = map->options->map_width ? map->options->map_width : map->width;
    if (count == 0 || width == 0) {
        g_set_error(error, BAL_ERROR, BAL_ERROR_INVALID, _("holds no rows of tile numbers"));
        return NULL;
    }
    if (count % width) {
        g_set_error(error, BAL_ERROR, BAL_ERROR_INVALID, _("its %d cells are not whole rows of %d; check --map-width"),
                    count, width);
        return NULL;
    }
    BalLayout *layout = bal_layout_new(BAL_NO_ID, width, count / width);
    memcpy(layout->cells, map->cells->data, sizeof(BalCell) * count);
    return layout;
}

BalLayout *bal_map_text_read(const BalSource *source, BalLineReader read_line, GError **error)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(source->contents, &size);
    g_autofree char *text = g_strndup(size ? data : "", size);
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(BalCell));
    g_autoptr(GString) left_out_lines = g_string_new(NULL);
    BalMapText map = {.options = source->options, .cells = cells, .left_out_lines = left_out_lines};
    if (!read_rows(&map, text, read_line, error))
        return NULL;

    if (map.left_out_count)
        bal_note(source->notes,
                 ngettext("line %s is not a row of tile numbers, and was left out",
                          "lines %s are not rows of tile numbers, and were left out", map.left_out_count),
                 left_out_lines->str);
    return make_layout(&map, error);
}
