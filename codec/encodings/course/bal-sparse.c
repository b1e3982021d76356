#include "bal-sparse.h"

#include <glib/gi18n.h>

/* A place must never read as 254 or 255, and the Z80 counts rows with a sign test. */
enum { XY_WIDTH = 16, XY_HEIGHT = 14, PLAIN_WIDTH = 254, PLAIN_HEIGHT = 128 };

gboolean bal_sparse_check(const BalCoder *coder, const BalGrid *grid, int highest, GError **error)
{
    int width = coder->encoding->xy ? XY_WIDTH : PLAIN_WIDTH;
    int height = coder->encoding->xy ? XY_HEIGHT : PLAIN_HEIGHT;
    if (coder->shape.width > width || coder->shape.height > height) {
        g_set_error(error, BAL_CODEC_ERROR, BAL_CODEC_ERROR_REFUSED,
                    _("the room is %dx%d tiles, and “%s” holds rooms up to %dx%d"), coder->shape.width,
                    coder->shape.height, coder->encoding->name, width, height);
        return FALSE;
    }
    return bal_coder_check_tiles(coder, grid, highest, error);
}

int bal_sparse_run_overhead(const BalCoder *coder)
{
    return coder->encoding->xy ? 2 : 3;
}

gboolean bal_sparse_may_bridge(const BalCoder *coder, const BalGrid *grid, int highest)
{
    return !grid->drawn && coder->shape.left_out <= highest;
}

void bal_sparse_put_place(const BalCoder *coder, int cell, GByteArray *stream)
{
    int x = cell % coder->shape.width;
    int y = cell / coder->shape.width;
    if (coder->encoding->xy) {
        bal_stream_put(stream, x << 4 | y);
    } else {
        bal_stream_put(stream, x);
        bal_stream_put(stream, y);
    }
}

void bal_sparse_put_runs(const BalCoder *coder, const BalGrid *grid, const guint8 *covered, BalAxis axis,
                         GByteArray *stream)
{
    int width = coder->shape.width;
    int step = axis == BAL_ACROSS ? 1 : width;
    int length = axis == BAL_ACROSS ? width : coder->shape.height;

    for (int first = 0; first < bal_shape_count_cells(&coder->shape); first++) {
        int along = axis == BAL_ACROSS ? first % width : first / width;
        if (!covered[first] || (along > 0 && covered[first - step]))
            continue;
        bal_sparse_put_place(coder, first, stream);
        for (int cell = first; along < length && covered[cell]; cell += step, along++)
            bal_stream_put(stream, grid->cells[cell]);
        bal_stream_put(stream, BAL_SPARSE_END);
    }
}

gboolean bal_sparse_locate(BalRunReader *reader)
{
    if (*reader->next == BAL_SPARSE_END) {
        reader->tstates += 49;
        return FALSE;
    }
    gboolean xy = reader->coder->encoding->xy;
    int x = xy ? *reader->next >> 4 : *reader->next++;
    int y = xy ? *reader->next++ & 15 : *reader->next++;
    reader->cell = y * reader->coder->shape.width + x;
    reader->tstates += (xy ? 146 : 122) + 25 * (y + 1);
    return TRUE;
}

void bal_sparse_read_runs(BalRunReader *reader, BalAxis axis, guint8 *cells)
{
    while (bal_sparse_locate(reader)) {
        for (int tile = *reader->next++; tile != BAL_SPARSE_END; tile = *reader->next++) {
            cells[reader->cell] = tile;
            reader->cell += axis == BAL_ACROSS ? 1 : reader->coder->shape.width;
            reader->tstates += axis == BAL_ACROSS ? 52 : 57;
        }
        reader->tstates += 32;
    }
}

int bal_sparse_blank_tstates(const BalShape *shape)
{
    int count = bal_shape_count_cells(shape);
    return count > 256 ? 20 + 36 * count : 12 + 29 * count;
}
