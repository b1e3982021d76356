#include "bal-project-json.h"

#include "bal-checks.h"
#include "bal-error.h"
#include "bal-region.h"

#include <glib/gi18n.h>
#include <string.h>

const char *const bal_json_directions[] = {"left", "right", "up", "down"};
const char *const bal_json_background_kinds[] = {"none", "plain", "tile", "picture"};

static const char *pixel_digits(const BalMachine *machine)
{
    return machine->bits_per_pixel == 1 ? ".#" : "0123456789abcdef";
}

static void append_line(json_t *lines, GString *line)
{
    json_array_append_new(lines, json_string(line->str));
    g_string_truncate(line, 0);
}

json_t *bal_picture_to_json(const BalPicture *picture)
{
    g_autoptr(GString) line = g_string_new(NULL);
    const char *digits = pixel_digits(picture->machine);
    json_t *pixels = json_array();
    for (int y = 0; y < picture->rows * BAL_CHAR_SIZE; y++) {
        for (int x = 0; x < picture->columns * BAL_CHAR_SIZE; x++)
            g_string_append_c(line, digits[bal_picture_get_pixel(picture, x, y)]);
        append_line(pixels, line);
    }

    if (bal_machine_has_direct_colour(picture->machine))
        return json_pack("{s:o}", "pixels", pixels);

    json_t *colours = json_array();
    for (int row = 0; row < picture->rows; row++) {
        for (int at = bal_picture_colours_at(picture, 0, row); at < bal_picture_colours_at(picture, 0, row + 1); at++)
            g_string_append_printf(line, line->len ? " %02x" : "%02x", picture->bytes[at]);
        append_line(colours, line);
    }
    return json_pack("{s:o, s:o}", "pixels", pixels, "colours", colours);
}

/* Reads one row of `count` numbers from 0 to 255, parted by spaces. With `dots`, "." is an empty cell. */
static gboolean parse_row(json_t *row, guint base, gboolean dots, BalCell *numbers, int count, GError **error)
{
    if (!json_is_string(row))
        return bal_fail(error, BAL_ERROR_INVALID, _("a row must be a string"));

    g_autofree char *words = g_strdelimit(g_strdup(json_string_value(row)), " ", '\0');
    const char *end = words + json_string_length(row);
    int found = 0;
    for (const char *word = words; word < end; word++) {
        if (*word == '\0' || (word > words && word[-1] != '\0'))
            continue;
        guint64 number = 0;
        gboolean empty = dots && word[0] == '.' && word[1] == '\0';
        if (!empty && !g_ascii_string_to_unsigned(word, base, 0, G_MAXUINT8, &number, NULL))
            return bal_fail(error, BAL_ERROR_INVALID, _("column %d: “%s” is not a number from 0 to 255"), found, word);
        if (found < count)
            numbers[found] = empty ? BAL_CELL_EMPTY : (BalCell)number;
        found++;
    }
    if (found != count)
        return bal_fail(error, BAL_ERROR_INVALID, _("its length is %d, not %d"), found, count);
    return TRUE;
}

static gboolean parse_rows(json_t *rows, const char *key, guint base, gboolean dots, BalCell *numbers, int width,
                           int height, GError **error)
{
    if (json_array_size(rows) != (gsize)height)
        return bal_fail(error, BAL_ERROR_INVALID, _("“%s” must be a list of length %d"), key, height);
    for (int y = 0; y < height; y++)
        if (!parse_row(json_array_get(rows, y), base, dots, numbers + y * width, width, error)) {
            g_prefix_error(error, "%s[%d]: ", key, y);
            return FALSE;
        }
    return TRUE;
}

static gboolean parse_pixels(json_t *lines, BalPicture *picture, GError **error)
{
    const char *digits = pixel_digits(picture->machine);
    gsize width = picture->columns * BAL_CHAR_SIZE;
    for (int y = 0; y < picture->rows * BAL_CHAR_SIZE; y++) {
        const char *line = json_string_value(json_array_get(lines, y));
        if (!line || strlen(line) != width || strspn(line, digits) != width)
            return bal_fail(error, BAL_ERROR_INVALID, _("pixels[%d] must be %d characters from “%s”"), y, (int)width,
                            digits);
        for (gsize x = 0; x < width; x++)
            bal_picture_set_pixel(picture, (int)x, y, (int)(strchr(digits, line[x]) - digits));
    }
    return TRUE;
}

static gboolean parse_colours(json_t *rows, BalPicture *picture, GError **error)
{
    int count = bal_picture_colour_bytes(picture);
    g_autofree BalCell *numbers = g_new0(BalCell, count + 1);
    if (!parse_rows(rows, "colours", 16, FALSE, numbers, count / picture->rows, picture->rows, error))
        return FALSE;
    for (int i = 0; i < count; i++)
        picture->bytes[bal_picture_pixel_bytes(picture) + i] = (guint8)numbers[i];
    return TRUE;
}

static gboolean is_whole_chars(gsize pixels, int most_chars)
{
    return pixels > 0 && pixels % BAL_CHAR_SIZE == 0 && pixels / BAL_CHAR_SIZE <= (gsize)most_chars;
}

BalPicture *bal_picture_from_json(json_t *json, const BalMachine *machine, GError **error)
{
    json_t *pixels = NULL;
    json_t *colours = NULL;
    gboolean is_direct = bal_machine_has_direct_colour(machine);
    if (!bal_json_unpack(json, error, is_direct ? "{s:o}" : "{s:o, s:o}", "pixels", &pixels, "colours", &colours))
        return NULL;

    gsize width = json_string_length(json_array_get(pixels, 0));
    gsize height = json_array_size(pixels);
    if (!is_whole_chars(width, machine->columns) || !is_whole_chars(height, machine->rows)) {
        g_set_error(error, BAL_ERROR, BAL_ERROR_INVALID,
                    _("a picture of %dx%d pixels must be whole 8x8 cells, and no larger than the screen"), (int)width,
                    (int)height);
        return NULL;
    }

    g_autoptr(BalPicture) picture = bal_picture_new(machine, (int)width / BAL_CHAR_SIZE, (int)height / BAL_CHAR_SIZE);
    if (!parse_pixels(pixels, picture, error) || (!is_direct && !parse_colours(colours, picture, error)))
        return NULL;
    return g_steal_pointer(&picture);
}

json_t *bal_palette_to_json(const BalMachine *machine)
{
    json_t *colours = json_array();
    for (int colour = 0; colour < BAL_PALETTE_SIZE; colour++)
        json_array_append_new(colours, json_sprintf("%03x", machine->palette[colour]));
    return colours;
}

gboolean bal_take_palette(json_t *root, const BalMachine **machine, GError **error)
{
    json_t *colours = json_object_get(root, "palette");
    guint16 palette[BAL_PALETTE_SIZE];
    for (int colour = 0; colour < BAL_PALETTE_SIZE; colour++) {
        const char *levels = json_string_value(json_array_get(colours, colour));
        if (json_array_size(colours) != BAL_PALETTE_SIZE || !levels || strlen(levels) != 3 ||
            strspn(levels, "01234567") != 3)
            return bal_fail(error, BAL_ERROR_INVALID,
                            _("“palette” must be a list of 16 colours, each three digits from 0 to 7, as in “720”"));
        palette[colour] = (guint16)g_ascii_strtoull(levels, NULL, 16);
    }
    *machine = bal_machine_with_palette(*machine, palette);
    return json_object_del(root, "palette") == 0;
}

json_t *bal_cells_to_json(const BalLayout *layout)
{
    g_autoptr(GString) line = g_string_new(NULL);
    json_t *rows = json_array();
    for (int y = 0; y < layout->height; y++) {
        for (int x = 0; x < layout->width; x++) {
            BalCell cell = bal_layout_get(layout, x, y);
            if (x > 0)
                g_string_append_c(line, ' ');
            for (int place = 100; place > 1; place /= 10)
                g_string_append_c(line, cell >= place ? '0' + cell / place % 10 : ' ');
            g_string_append_c(line, cell == BAL_CELL_EMPTY ? '.' : '0' + cell % 10);
        }
        append_line(rows, line);
    }
    return rows;
}

gboolean bal_cells_from_json(json_t *rows, BalLayout *layout, GError **error)
{
    return parse_rows(rows, "cells", 10, TRUE, layout->cells, layout->width, layout->height, error);
}

static const char *const warning_names[BAL_WARNING_COUNT] = {
    "into-wall-left",     "into-wall-right", "into-wall-up",      "into-wall-down",    "no-exit-left",
    "no-exit-right",      "no-exit-up",      "no-exit-down",      "unreachable",       "object-in-wall",
    "field-out-of-range", "crowded",         "too-many-sprites",  "left-out-of-order", "title",
    "out-of-reach",       "dead-end",        "incomplete-object",
};

json_t *bal_warnings_to_json(guint32 warnings)
{
    json_t *names = json_array();
    for (int warning = 0; warning < BAL_WARNING_COUNT; warning++)
        if (warnings >> warning & 1)
            json_array_append_new(names, json_string(warning_names[warning]));
    return names;
}

gboolean bal_warnings_from_json(json_t *names, guint32 *warnings, GError **error)
{
    if (!json_is_array(names))
        return bal_fail(error, BAL_ERROR_INVALID, _("is not a list"));
    for (gsize i = 0; i < json_array_size(names); i++) {
        int warning = 0;
        while (g_strcmp0(json_string_value(json_array_get(names, i)), warning_names[warning]) != 0)
            if (++warning == BAL_WARNING_COUNT)
                return bal_fail(error, BAL_ERROR_INVALID, _("item %d is not the name of a warning"), (int)i);
        *warnings |= 1U << warning;
    }
    return TRUE;
}

json_t *bal_link_to_json(const BalLink *link)
{
    json_t *checksums = json_array();
    for (int square = 0; square < link->count; square++)
        json_array_append_new(checksums, json_integer(link->checksums[square]));
    return json_pack("{s:s, s:i, s:o}", "path", link->path, "columns", link->columns, "checksums", checksums);
}

BalLink *bal_link_from_json(json_t *json, GError **error)
{
    int columns = 0;
    const char *path = NULL;
    json_t *checksums = NULL;
    if (!bal_json_take_int(json, "columns", 1, BAL_MAX_TILES, &columns, error) ||
        !bal_json_unpack(json, error, "{s:s, s:o}", "path", &path, "checksums", &checksums))
        return NULL;

    gsize count = json_array_size(checksums);
    gboolean valid = count >= 1 && count <= BAL_MAX_TILES;
    g_autoptr(BalLink) link = bal_link_new(path, columns, valid ? (int)count : 0);
    for (int square = 0; valid && square < link->count; square++)
        valid = json_unpack(json_array_get(checksums, square), "i", &link->checksums[square]) == 0;
    if (valid)
        return g_steal_pointer(&link);
    g_set_error(error, BAL_ERROR, BAL_ERROR_INVALID, _("“checksums” must be a list of 1 to %d numbers"), BAL_MAX_TILES);
    return NULL;
}

json_t *bal_brush_to_json(const BalBrush *brush)
{
    if (brush->key == 0)
        return json_pack("{s:o}", "terrain", bal_cells_to_json(brush->cells));
    return json_pack("{s:i, s:i, s:o}", "key", brush->key, "width", brush->cells->width, "stamp",
                     bal_cells_to_json(brush->cells));
}

BalBrush *bal_brush_from_json(json_t *json, BalId id, GError **error)
{
    gboolean is_stamp = json_object_get(json, "stamp") != NULL;
    int key = 0;
    int width = BAL_TERRAIN_WIDTH;
    json_t *rows = NULL;
    if (is_stamp && (!bal_json_take_int(json, "key", 1, BAL_STAMP_KEYS, &key, error) ||
                     !bal_json_take_int(json, "width", 1, BAL_MAX_STAMP_SIDE, &width, error)))
        return NULL;
    if (!bal_json_unpack(json, error, "{s:o}", is_stamp ? "stamp" : "terrain", &rows))
        return NULL;

    int height = is_stamp ? (int)CLAMP(json_array_size(rows), 1, BAL_MAX_STAMP_SIDE) : BAL_TERRAIN_HEIGHT;
    g_autoptr(BalLayout) cells = bal_layout_new(BAL_NO_ID, width, height);
    if (!bal_cells_from_json(rows, cells, error))
        return NULL;
    if (is_stamp && bal_layout_get_bounds(cells).width == 0) {
        g_set_error(error, BAL_ERROR, BAL_ERROR_INVALID, _("a stamp needs at least one tile"));
        return NULL;
    }
    return bal_brush_new(id, key, cells);
}
