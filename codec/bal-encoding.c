#include "bal-encoding.h"

#include <glib/gi18n.h>

/* G_DEFINE_QUARK would keep it in a variable that threads race to set. */
GQuark bal_codec_error_quark(void)
{
    return g_quark_from_static_string("bal-codec-error");
}

const BalEncoding *const bal_encodings[] = {
    &bal_raw_encoding,
    &bal_raw_columns_encoding,
    &bal_basic_encoding,
    &bal_horizontal_encoding,
    &bal_vertical_encoding,
    &bal_mixed_encoding,
    &bal_basic_xy_encoding,
    &bal_horizontal_xy_encoding,
    &bal_vertical_xy_encoding,
    &bal_mixed_xy_encoding,
    &bal_box_encoding,
    &bal_nibbles_encoding,
    &bal_gaps_encoding,
    &bal_repeats_encoding,
    &bal_patterns_encoding,
    &bal_vertical_patterns_encoding,
    &bal_mixed_gaps_encoding,
    &bal_mixed_repeats_encoding,
    &bal_mixed_patterns_encoding,
    &bal_mixed_all_encoding,
    &bal_zx0_encoding,
    &bal_predicted_encoding,
    &bal_quick_encoding,
    &bal_quick_chained_encoding,
    &bal_modelled_encoding,
    &bal_chained_encoding,
    NULL,
};
G_STATIC_ASSERT(G_N_ELEMENTS(bal_encodings) <= BAL_MAX_ENCODINGS);

const BalEncoding *bal_encoding_find(const char *name, GError **error)
{
    g_autoptr(GString) known = g_string_new(NULL);
    for (const BalEncoding *const *encoding = bal_encodings; *encoding; encoding++) {
        if (g_str_equal((*encoding)->name, name))
            return *encoding;
        g_string_append_printf(known, "%s%s", known->len ? ", " : "", (*encoding)->name);
    }
    g_set_error(error, BAL_CODEC_ERROR, BAL_CODEC_ERROR_UNKNOWN, _("“%s” is not an encoding; choose from: %s"), name,
                known->str);
    return NULL;
}

BalCoder *bal_coder_new(const BalEncoding *encoding, const BalShape *shape, const BalGrid *grids, int count,
                        GCancellable *cancellable)
{
    BalCoder *coder = g_atomic_rc_box_new0(BalCoder);
    coder->encoding = encoding;
    coder->shape = *shape;
    coder->label = g_strdelimit(g_strdup(encoding->name), "-", '_');
    coder->symbols = bal_symbols_new();
    coder->tables = g_byte_array_new();
    bal_symbols_set(coder->symbols, "BAL_ROOM_CELLS", bal_shape_count_cells(shape));
    if (encoding->train)
        encoding->train(coder, grids, count, cancellable);
    return coder;
}

BalCoder *bal_coder_ref(BalCoder *coder)
{
    return g_atomic_rc_box_acquire(coder);
}

static void coder_clear(gpointer data)
{
    BalCoder *coder = data;
    g_free(coder->label);
    g_hash_table_unref(coder->symbols);
    g_byte_array_unref(coder->tables);
    g_free(coder->learned);
}

void bal_coder_unref(BalCoder *coder)
{
    g_atomic_rc_box_release_full(coder, coder_clear);
}

GBytes *bal_coder_pack(const BalCoder *coder, const BalGrid *grid, int *tstates, GError **error)
{
    g_autoptr(GByteArray) stream = g_byte_array_new();
    if (!coder->encoding->encode(coder, grid, stream, error))
        return NULL;
    bal_stream_put(stream, 0); /* for a decoder that reads ahead */
    g_byte_array_set_size(stream, stream->len - 1);
    if (tstates) {
        g_autofree guint8 *cells = g_malloc(bal_shape_count_cells(&coder->shape));
        *tstates = coder->encoding->decode(coder, stream->data, cells);
    }
    return g_byte_array_free_to_bytes(g_steal_pointer(&stream));
}

float *bal_coder_weigh(const BalCoder *coder, const BalGrid *grid)
{
    g_autoptr(GBytes) stream = bal_coder_pack(coder, grid, NULL, NULL);
    if (!stream)
        return NULL;
    int count = bal_shape_count_cells(&coder->shape);
    float *bits = g_new0(float, count);
    if (coder->encoding->weigh) {
        coder->encoding->weigh(coder, grid, bits);
        return bits;
    }
    float stored = 0;
    for (int cell = 0; cell < count; cell++) {
        bits[cell] = !coder->encoding->sparse || bal_coder_must_store(coder, grid, cell) ? 1.0F : 0.0F;
        stored += bits[cell];
    }
    for (int cell = 0; cell < count; cell++)
        bits[cell] *= 8 * (float)g_bytes_get_size(stream) / MAX(stored, 1);
    return bits;
}

int bal_price_wait(int bytes, int tstates)
{
    enum { LEAST_PRICE = 15 };
    int price = MAX(bytes * 3 / 200, LEAST_PRICE);
    int doublings = 0;
    for (; tstates >= 2 * BAL_FRAME_TSTATES; tstates /= 2)
        doublings++;
    /* Straight between the doublings, since a logarithm may round otherwise on another system. */
    return price * doublings + (int)((gint64)price * MAX(tstates - BAL_FRAME_TSTATES, 0) / BAL_FRAME_TSTATES);
}

gboolean bal_coder_check_tiles(const BalCoder *coder, const BalGrid *grid, int highest, GError **error)
{
    const BalShape *shape = &coder->shape;
    for (int cell = 0; cell < bal_shape_count_cells(shape); cell++) {
        if (grid->cells[cell] <= highest || !bal_coder_must_store(coder, grid, cell))
            continue;
        int x = cell % shape->width;
        int y = cell / shape->width;
        if (grid->cells[cell] == shape->empty)
            g_set_error(error, BAL_CODEC_ERROR, BAL_CODEC_ERROR_REFUSED,
                        _("cell %d,%d is empty, and “%s” cannot store that while it leaves out tile %d"), x, y,
                        coder->encoding->name, shape->left_out);
        else
            g_set_error(error, BAL_CODEC_ERROR, BAL_CODEC_ERROR_REFUSED,
                        _("cell %d,%d has tile %d, and “%s” holds tiles up to %d"), x, y, grid->cells[cell],
                        coder->encoding->name, highest);
        return FALSE;
    }
    return TRUE;
}
