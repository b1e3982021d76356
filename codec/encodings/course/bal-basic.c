/* A place and a tile for each cell that is not left out. */
#include "bal-codec-z80.h"
#include "bal-sparse.h"

static gboolean encode(const BalCoder *coder, const BalGrid *grid, GByteArray *stream, GError **error)
{
    if (!bal_sparse_check(coder, grid, 255, error))
        return FALSE;
    for (int cell = 0; cell < bal_shape_count_cells(&coder->shape); cell++)
        if (bal_coder_must_store(coder, grid, cell)) {
            bal_sparse_put_place(coder, cell, stream);
            bal_stream_put(stream, grid->cells[cell]);
        }
    bal_stream_put(stream, BAL_SPARSE_END);
    return TRUE;
}

static int decode(const BalCoder *coder, const guint8 *stream, guint8 *cells)
{
    BalRunReader reader = {.coder = coder, .next = stream};
    while (bal_sparse_locate(&reader)) {
        cells[reader.cell] = *reader.next++;
        reader.tstates += 32;
    }
    return reader.tstates;
}

const BalEncoding bal_basic_encoding = {
    .name = "basic",
    .sparse = TRUE,
    .pieces = {{&bal_z80_basic, ""}, {&bal_z80_sparse_locate, ""}},
    .encode = encode,
    .decode = decode,
};

const BalEncoding bal_basic_xy_encoding = {
    .name = "basic-xy",
    .sparse = TRUE,
    .xy = TRUE,
    .pieces = {{&bal_z80_basic, "_xy"}, {&bal_z80_sparse_locate_xy, ""}},
    .encode = encode,
    .decode = decode,
};
