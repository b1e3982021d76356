/* The encoding that packs each room as one block of ZX0. */
#include "bal-codec-z80.h"
#include "bal-encoding.h"
#include "bal-zx0.h"

#include <glib/gi18n.h>

/* From bal_unpack_zx0 to where any block begins. */
enum { ENTRY_TSTATES = 14 };

static BalZx0Format get_format(const BalCoder *coder)
{
    return coder->shape.has_old_zx0 ? BAL_ZX0_FORMAT_1 : BAL_ZX0_FORMAT_2;
}

static gboolean encode(const BalCoder *coder, const BalGrid *grid, GByteArray *stream, GError **error)
{
    int count = bal_shape_count_cells(&coder->shape);
    if (count > BAL_ZX0_MOST_BYTES) {
        g_set_error(error, BAL_CODEC_ERROR, BAL_CODEC_ERROR_REFUSED,
                    _("the room has %d cells, and “zx0” holds rooms of up to %d"), count, BAL_ZX0_MOST_BYTES);
        return FALSE;
    }
    g_autoptr(GBytes) packed = bal_zx0_pack(grid->cells, count, get_format(coder));
    g_byte_array_append(stream, g_bytes_get_data(packed, NULL), g_bytes_get_size(packed));
    return TRUE;
}

static void weigh(const BalCoder *coder, const BalGrid *grid, float *bits)
{
    bal_zx0_weigh(grid->cells, bal_shape_count_cells(&coder->shape), bits);
}

static int decode(const BalCoder *coder, const guint8 *stream, guint8 *cells)
{
    gboolean is_short =
        bal_shape_count_cells(&coder->shape) <= 255 && !bal_symbols_get(coder->symbols, "BAL_ZX0_BLOCKS");
    return ENTRY_TSTATES + (is_short ? bal_zx0_unpack_short : bal_zx0_unpack)(stream, get_format(coder), cells);
}

static void train(BalCoder *coder, const BalGrid *grids, int count, GCancellable *cancellable)
{
    bal_symbols_set(coder->symbols, "BAL_ZX0_ROOMS", TRUE);
    bal_symbols_set(coder->symbols, "BAL_ZX0_BLOCKS", FALSE);
    bal_symbols_set(coder->symbols, "BAL_HAS_OWN_ZX0", coder->shape.has_own_zx0);
    bal_symbols_set(coder->symbols, "BAL_ZX0_FORMAT", get_format(coder));
}

const BalEncoding bal_zx0_encoding = {
    .name = "zx0",
    .pieces = {{&bal_z80_zx0, NULL}},
    .train = train,
    .encode = encode,
    .decode = decode,
    .weigh = weigh,
};
