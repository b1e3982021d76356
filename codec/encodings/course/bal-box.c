/* The smallest rectangle that holds every cell that is not left out. */
#include "bal-codec-z80.h"
#include "bal-sparse.h"

#include <string.h>

static gboolean encode(const BalCoder *coder, const BalGrid *grid, GByteArray *stream, GError **error)
{
    if (!bal_sparse_check(coder, grid, grid->drawn ? 254 : 255, error))
        return FALSE;
    int width = coder->shape.width;
    int left = width;
    int top = coder->shape.height;
    int right = 0;
    int bottom = 0;
    for (int cell = 0; cell < bal_shape_count_cells(&coder->shape); cell++)
        if (bal_coder_must_store(coder, grid, cell)) {
            left = MIN(left, cell % width);
            right = MAX(right, cell % width + 1);
            top = MIN(top, cell / width);
            bottom = cell / width + 1;
        }
    if (bottom == 0) {
        bal_stream_put(stream, BAL_SPARSE_END);
        return TRUE;
    }
    bal_sparse_put_place(coder, top * width + left, stream);
    bal_stream_put(stream, right - left);
    bal_stream_put(stream, bottom - top);
    for (int y = top; y < bottom; y++)
        g_byte_array_append(stream, grid->cells + y * width + left, right - left);
    return TRUE;
}

static int decode(const BalCoder *coder, const guint8 *stream, guint8 *cells)
{
    BalRunReader reader = {.coder = coder, .next = stream};
    if (!bal_sparse_locate(&reader))
        return reader.tstates;
    int width = *reader.next++;
    int height = *reader.next++;
    for (int y = 0; y < height; y++)
        memcpy(cells + reader.cell + y * coder->shape.width, reader.next + y * width, width);
    return reader.tstates + 35 + height * (94 + 21 * width);
}

const BalEncoding bal_box_encoding = {
    .name = "box",
    .sparse = TRUE,
    .pieces = {{&bal_z80_box, ""}, {&bal_z80_sparse_locate, ""}},
    .encode = encode,
    .decode = decode,
};
