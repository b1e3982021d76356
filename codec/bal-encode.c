#include "bal-encode.h"

#include "bal-encoding.h"

#include <glib/gi18n.h>

enum { NOT_DRAWN = 255 };

GBytes *bal_encode(const gint16 *cells, int width, int height, const char *encoding, int ignored, GError **error)
{
    const BalEncoding *found = bal_encoding_find(encoding, error);
    if (!found)
        return NULL;
    if (found->learns) {
        g_set_error(error, BAL_CODEC_ERROR, BAL_CODEC_ERROR_UNKNOWN,
                    _("“%s” learns from a whole game, so it cannot pack one room alone; export a project instead"),
                    encoding);
        return NULL;
    }

    g_autofree guint8 *bytes = g_new(guint8, width * height);
    g_autofree guint8 *drawn = g_new(guint8, width * height);
    for (int cell = 0; cell < width * height; cell++) {
        drawn[cell] = cells[cell] >= 0 && cells[cell] != ignored;
        bytes[cell] = drawn[cell] ? cells[cell] : NOT_DRAWN;
    }

    const BalShape shape = {.width = width, .height = height, .empty = -1, .left_out = NOT_DRAWN};
    const BalGrid grid = {.cells = bytes, .drawn = drawn};
    g_autoptr(BalCoder) coder = bal_coder_new(found, &shape, &grid, 1, NULL);
    return bal_coder_pack(coder, &grid, NULL, error);
}
