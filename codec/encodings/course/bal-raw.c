/* Every cell, by rows or by columns. */
#include "bal-codec-z80.h"
#include "bal-encoding.h"

#include <string.h>

/* The course's routines skip 255; ours only copy. */
static gboolean check(const BalCoder *coder, const BalGrid *grid, GError **error)
{
    return bal_coder_check_tiles(coder, grid, grid->drawn ? 254 : 255, error);
}

static gboolean encode_rows(const BalCoder *coder, const BalGrid *grid, GByteArray *stream, GError **error)
{
    g_byte_array_append(stream, grid->cells, bal_shape_count_cells(&coder->shape));
    return check(coder, grid, error);
}

static int decode_rows(const BalCoder *coder, const guint8 *stream, guint8 *cells)
{
    int count = bal_shape_count_cells(&coder->shape);
    memcpy(cells, stream, count);
    return 29 + 21 * count;
}

static gboolean encode_columns(const BalCoder *coder, const BalGrid *grid, GByteArray *stream, GError **error)
{
    for (int x = 0; x < coder->shape.width; x++)
        for (int y = 0; y < coder->shape.height; y++)
            bal_stream_put(stream, grid->cells[y * coder->shape.width + x]);
    return check(coder, grid, error);
}

static int decode_columns(const BalCoder *coder, const guint8 *stream, guint8 *cells)
{
    for (int x = 0; x < coder->shape.width; x++)
        for (int y = 0; y < coder->shape.height; y++)
            cells[y * coder->shape.width + x] = *stream++;
    return 22 + coder->shape.width * (45 + 75 * coder->shape.height);
}

const BalEncoding bal_raw_encoding = {
    .name = "raw",
    .pieces = {{&bal_z80_raw, ""}},
    .encode = encode_rows,
    .decode = decode_rows,
};

const BalEncoding bal_raw_columns_encoding = {
    .name = "raw-columns",
    .pieces = {{&bal_z80_raw_columns, ""}},
    .encode = encode_columns,
    .decode = decode_columns,
};
