/* Runs of tiles in one direction. */
#include "bal-codec-z80.h"
#include "bal-sparse.h"

enum { HIGHEST_TILE = BAL_SPARSE_END - 1 };

/* Covers every gap that is cheaper to spell than to start a new run after. */
static void bridge_gaps(const BalCoder *coder, BalAxis axis, guint8 *covered)
{
    const BalShape *shape = &coder->shape;
    int step = axis == BAL_ACROSS ? 1 : shape->width;
    for (int cell = 0; cell < bal_shape_count_cells(shape); cell++) {
        int along = axis == BAL_ACROSS ? cell % shape->width : cell / shape->width;
        int reach = covered[cell] ? MIN(along, bal_sparse_run_overhead(coder) + 1) : 0;
        int back = 1;
        while (back <= reach && !covered[cell - back * step])
            back++;
        for (int gap = 1; back <= reach && gap < back; gap++)
            covered[cell - gap * step] = TRUE;
    }
}

static gboolean encode(const BalCoder *coder, const BalGrid *grid, BalAxis axis, GByteArray *stream, GError **error)
{
    if (!bal_sparse_check(coder, grid, HIGHEST_TILE, error))
        return FALSE;

    g_autofree guint8 *covered = g_malloc0(bal_shape_count_cells(&coder->shape));
    for (int cell = 0; cell < bal_shape_count_cells(&coder->shape); cell++)
        covered[cell] = bal_coder_must_store(coder, grid, cell);
    if (bal_sparse_may_bridge(coder, grid, HIGHEST_TILE))
        bridge_gaps(coder, axis, covered);
    bal_sparse_put_runs(coder, grid, covered, axis, stream);
    bal_stream_put(stream, BAL_SPARSE_END);
    return TRUE;
}

static int decode(const BalCoder *coder, const guint8 *stream, BalAxis axis, guint8 *cells)
{
    BalRunReader reader = {.coder = coder, .next = stream};
    bal_sparse_read_runs(&reader, axis, cells);
    return reader.tstates;
}

static gboolean encode_across(const BalCoder *coder, const BalGrid *grid, GByteArray *stream, GError **error)
{
    return encode(coder, grid, BAL_ACROSS, stream, error);
}

static gboolean encode_downwards(const BalCoder *coder, const BalGrid *grid, GByteArray *stream, GError **error)
{
    return encode(coder, grid, BAL_DOWNWARDS, stream, error);
}

static int decode_across(const BalCoder *coder, const guint8 *stream, guint8 *cells)
{
    return decode(coder, stream, BAL_ACROSS, cells);
}

static int decode_downwards(const BalCoder *coder, const guint8 *stream, guint8 *cells)
{
    return decode(coder, stream, BAL_DOWNWARDS, cells);
}

const BalEncoding bal_horizontal_encoding = {
    .name = "horizontal",
    .sparse = TRUE,
    .pieces = {{&bal_z80_horizontal, ""}, {&bal_z80_sparse_locate, ""}},
    .encode = encode_across,
    .decode = decode_across,
};

const BalEncoding bal_horizontal_xy_encoding = {
    .name = "horizontal-xy",
    .sparse = TRUE,
    .xy = TRUE,
    .pieces = {{&bal_z80_horizontal, "_xy"}, {&bal_z80_sparse_locate_xy, ""}},
    .encode = encode_across,
    .decode = decode_across,
};

const BalEncoding bal_vertical_encoding = {
    .name = "vertical",
    .sparse = TRUE,
    .pieces = {{&bal_z80_vertical, ""}, {&bal_z80_sparse_locate, ""}},
    .encode = encode_downwards,
    .decode = decode_downwards,
};

const BalEncoding bal_vertical_xy_encoding = {
    .name = "vertical-xy",
    .sparse = TRUE,
    .xy = TRUE,
    .pieces = {{&bal_z80_vertical, "_xy"}, {&bal_z80_sparse_locate_xy, ""}},
    .encode = encode_downwards,
    .decode = decode_downwards,
};
