/* ZX-Paintbrush's .zxp: a title, a line of 0 and 1 for each line of pixels, and then lines of attributes in hex. */
#include "bal-zx-picture.h"

#include <glib/gi18n.h>

#define TITLE "\\A\\s*+ZX-Paintbrush (?:extended )?image"

enum { ULAPLUS_BYTES = 64 };

typedef struct {
    char *rest, *line; /* `line` is NULL after the last */
    int number;
} Lines;

static void next_line(Lines *lines)
{
    lines->line = lines->rest ? bal_cut_line(&lines->rest) : NULL;
    lines->number += lines->line != NULL;
}

static void skip_blank_lines(Lines *lines)
{
    while (lines->line && !*lines->line)
        next_line(lines);
}

static gboolean zxp_recognises(const BalSource *source)
{
    return bal_source_has_suffix(source, ".zxp") || bal_source_matches(source, TITLE);
}

/* Appends the lines themselves, which are all as long as the first. */
static gboolean read_pixel_lines(Lines *lines, GPtrArray *pixels, GError **error)
{
    for (; lines->line && *lines->line; next_line(lines)) {
        int length = (int)strlen(lines->line);
        int good = (int)strspn(lines->line, "01*");
        int width = pixels->len ? (int)strlen(pixels->pdata[0]) : length;
        if (good < length)
            return bal_fail(error, BAL_ERROR_INVALID, _("line %d, column %d: a pixel is 0, 1 or *"), lines->number,
                            good + 1);
        if (length != width)
            return bal_fail(error, BAL_ERROR_INVALID, _("line %d has %d pixels, but the first has %d"), lines->number,
                            length, width);
        if (length > BAL_MAX_IMAGE_SIDE || pixels->len == BAL_MAX_IMAGE_SIDE)
            return bal_fail(error, BAL_ERROR_LIMIT, _("line %d: the picture is past the limit of %d pixels a side"),
                            lines->number, BAL_MAX_IMAGE_SIDE);
        g_ptr_array_add(pixels, lines->line);
    }
    return pixels->len > 0 || bal_fail(error, BAL_ERROR_INVALID, _("line %d: the pixels are missing"), lines->number);
}

/* Returns how many bytes it appended, or -1 if the line is not hex. */
static int read_hex_line(const char *line, GByteArray *bytes)
{
    guint before = bytes->len;
    for (; *line; line += 2 + strspn(line + 2, " \t")) {
        if (!g_ascii_isxdigit(line[0]) || !g_ascii_isxdigit(line[1]))
            return -1;
        guint8 byte = g_ascii_xdigit_value(line[0]) << 4 | g_ascii_xdigit_value(line[1]);
        g_byte_array_append(bytes, &byte, 1);
    }
    return (int)(bytes->len - before);
}

static gboolean read_attributes(const BalSource *source, Lines *lines, BalPicture *picture, int height, GError **error)
{
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    int count = 0;
    for (; lines->line && *lines->line; next_line(lines), count++) {
        int length = read_hex_line(lines->line, bytes);
        if (length == ULAPLUS_BYTES && length != picture->columns && count >= picture->rows)
            break;
        if (length != picture->columns)
            return bal_fail(error, BAL_ERROR_INVALID, _("line %d is not a row of %d attributes in hex"), lines->number,
                            picture->columns);
    }
    if (count == 0) {
        bal_note(source, _("it has no attributes, so it is white on black"));
        return TRUE;
    }

    int per_row = 1;
    while (per_row <= BAL_CHAR_SIZE && count != bal_divide_up(height * per_row, BAL_CHAR_SIZE))
        per_row *= 2;
    if (per_row > BAL_CHAR_SIZE)
        return bal_fail(error, BAL_ERROR_INVALID,
                        _("line %d: the attributes end after %d rows, but the pixels need %d"), lines->number, count,
                        picture->rows);
    if (per_row > 1)
        bal_note(source, _("it has an attribute for every 8x%d pixels; each cell of 8x8 took its top one"),
                 BAL_CHAR_SIZE / per_row);
    for (int row = 0; row < picture->rows; row++)
        memcpy(picture->bytes + bal_picture_colours_at(picture, 0, row), bytes->data + row * per_row * picture->columns,
               picture->columns);
    return TRUE;
}

static gboolean zxp_read(const BalSource *source, BalImported *imported, GError **error)
{
    if (!bal_source_matches(source, TITLE))
        return bal_fail(error, BAL_ERROR_INVALID, _("line 1: it does not begin with “ZX-Paintbrush image”"));
    g_autofree char *text = bal_source_get_text(source);
    Lines lines = {.rest = text};
    next_line(&lines);
    skip_blank_lines(&lines);
    next_line(&lines);
    skip_blank_lines(&lines);

    g_autoptr(GPtrArray) pixels = g_ptr_array_new();
    if (!read_pixel_lines(&lines, pixels, error))
        return FALSE;
    int width = (int)strlen(pixels->pdata[0]);
    int height = (int)pixels->len;
    imported->picture = bal_zx_picture_new(bal_divide_up(width, BAL_CHAR_SIZE), bal_divide_up(height, BAL_CHAR_SIZE));
    gboolean has_holes = FALSE;
    for (int y = 0; y < height; y++) {
        const char *line = pixels->pdata[y];
        has_holes |= strchr(line, '*') != NULL;
        for (int x = 0; x < width; x++)
            bal_picture_set_pixel(imported->picture, x, y, line[x] == '1');
    }
    if (has_holes)
        bal_note(source, _("transparent pixels became paper"));

    skip_blank_lines(&lines);
    if (!read_attributes(source, &lines, imported->picture, height, error))
        return FALSE;
    skip_blank_lines(&lines);
    if (lines.line)
        bal_note(source, _("the palette or mask from line %d on was left out"), lines.number);
    return TRUE;
}

const BalImporter bal_zxp_importer = {N_("ZX-Paintbrush picture"), BAL_TAKES_TILE_SIZE | BAL_TAKES_ROOM_SIZE,
                                      zxp_recognises, zxp_read};
