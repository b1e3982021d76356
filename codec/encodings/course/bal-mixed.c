/* Horizontal runs and then vertical ones. */
#include "bal-codec-z80.h"
#include "bal-cover.h"
#include "bal-sparse.h"

#include <string.h>

enum { HIGHEST_TILE = BAL_SPARSE_TURN - 1 };

static gboolean encode(const BalCoder *coder, const BalGrid *grid, GByteArray *stream, GError **error)
{
    if (!bal_sparse_check(coder, grid, HIGHEST_TILE, error))
        return FALSE;

    int count = bal_shape_count_cells(&coder->shape);
    g_autofree guint8 *needed = g_malloc(count);
    g_autofree guint8 *across = g_malloc(count);
    g_autofree guint8 *downwards = g_malloc(count);
    for (int cell = 0; cell < count; cell++)
        needed[cell] = bal_coder_must_store(coder, grid, cell);

    if (memchr(needed, TRUE, count)) {
        const BalCoverProblem problem = {coder->shape.width, coder->shape.height, needed,
                                         bal_sparse_may_bridge(coder, grid, HIGHEST_TILE),
                                         bal_sparse_run_overhead(coder)};
        bal_cover_solve(&problem, across, downwards);
        if (memchr(across, TRUE, count)) {
            bal_sparse_put_runs(coder, grid, across, BAL_ACROSS, stream);
            stream->data[stream->len - 1] = BAL_SPARSE_TURN;
        } else {
            /* A decoder would take a leading 254 for a place. */
            bal_sparse_put_place(coder, 0, stream);
            bal_stream_put(stream, BAL_SPARSE_TURN);
        }
        bal_sparse_put_runs(coder, grid, downwards, BAL_DOWNWARDS, stream);
    }
    bal_stream_put(stream, BAL_SPARSE_END);
    return TRUE;
}

static int decode(const BalCoder *coder, const guint8 *stream, guint8 *cells)
{
    BalRunReader reader = {.coder = coder, .next = stream};
    while (bal_sparse_locate(&reader)) {
        int tile = *reader.next++;
        for (; tile < BAL_SPARSE_TURN; tile = *reader.next++) {
            cells[reader.cell++] = tile;
            reader.tstates += 62;
        }
        if (tile == BAL_SPARSE_TURN) {
            reader.tstates += 30;
            bal_sparse_read_runs(&reader, BAL_DOWNWARDS, cells);
            break;
        }
        reader.tstates += 42;
    }
    return reader.tstates;
}

const BalEncoding bal_mixed_encoding = {
    .name = "mixed",
    .sparse = TRUE,
    .pieces = {{&bal_z80_mixed, ""}, {&bal_z80_vertical, ""}, {&bal_z80_sparse_locate, ""}},
    .encode = encode,
    .decode = decode,
};

const BalEncoding bal_mixed_xy_encoding = {
    .name = "mixed-xy",
    .sparse = TRUE,
    .xy = TRUE,
    .pieces = {{&bal_z80_mixed, "_xy"}, {&bal_z80_vertical, "_xy"}, {&bal_z80_sparse_locate_xy, ""}},
    .encode = encode,
    .decode = decode,
};
