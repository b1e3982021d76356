#include "bal-zxp-write.h"

#include <string.h>

/* The lines of the next block, as pointers into the text. Blank lines part the blocks. */
static GPtrArray *cut_block(char **rest)
{
    GPtrArray *lines = g_ptr_array_new();
    while (*rest) {
        char *line = *rest + strspn(*rest, " \t");
        gsize length = strcspn(line, "\r\n");
        *rest = line[length] ? line + length + 1 + (line[length] == '\r' && line[length + 1] == '\n') : NULL;
        if (length > 0)
            g_ptr_array_add(lines, line);
        else if (lines->len > 0)
            break;
    }
    return lines;
}

static void set_attribute(char *line, int column, guint8 attribute, gboolean is_lower)
{
    const char *digits = is_lower ? "0123456789abcdef" : "0123456789ABCDEF";
    for (; column > 0 && g_ascii_isxdigit(line[0]) && line[1]; column--)
        line += 2 + strspn(line + 2, " \t");
    if (g_ascii_isxdigit(line[0]) && line[1]) {
        line[0] = digits[attribute >> 4];
        line[1] = digits[attribute & 0x0f];
    }
}

GBytes *bal_zxp_write(GBytes *old, const BalPicture *was, const BalPicture *picture)
{
    gsize size = g_bytes_get_size(old);
    char *text = memcpy(g_malloc0(size + 1), g_bytes_get_data(old, NULL), size);
    char *rest = strstr(text, "image");
    rest = rest ? rest + strcspn(rest, "\r\n") : NULL;
    g_autoptr(GPtrArray) pixels = cut_block(&rest);
    gboolean is_lower = rest && strpbrk(rest, "abcdef");
    g_autoptr(GPtrArray) attributes = cut_block(&rest);

    for (int y = 0; y < MIN((int)pixels->len, was->rows * BAL_CHAR_SIZE); y++) {
        char *line = pixels->pdata[y];
        for (int x = MIN((int)strspn(line, "01*"), was->columns * BAL_CHAR_SIZE) - 1; x >= 0; x--)
            if (bal_picture_get_pixel(picture, x, y) != bal_picture_get_pixel(was, x, y))
                line[x] = (char)('0' + bal_picture_get_pixel(picture, x, y));
    }
    /* Some have several lines of attributes for each row of cells. */
    int per_row = MAX((int)attributes->len / was->rows, 1);
    for (int line = 0; line < MIN((int)attributes->len, was->rows * per_row); line++)
        for (int column = 0; column < was->columns; column++) {
            int at = bal_picture_colours_at(was, column, line / per_row);
            if (picture->bytes[at] != was->bytes[at])
                set_attribute(attributes->pdata[line], column, picture->bytes[at], is_lower);
        }
    return g_bytes_new_take(text, size);
}
