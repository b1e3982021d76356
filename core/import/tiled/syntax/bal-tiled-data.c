#include "bal-tiled-data.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <zstd.h>

static gboolean check_count(gsize found, int count, GError **error)
{
    if (found > (gsize)count)
        return bal_fail(error, BAL_ERROR_INVALID, _("its data has more than the %d cells that its size calls for"),
                        count);
    return found == (gsize)count ||
           bal_fail(error, BAL_ERROR_INVALID, _("its data ends after %d of its %d cells"), (int)found, count);
}

static gboolean fail_at_cell(gsize index, GError **error)
{
    return bal_fail(error, BAL_ERROR_INVALID, _("entry %d of its data is not a tile number"), (int)index + 1);
}

static gboolean decode_array(const json_t *array, guint32 *gids, int count, GError **error)
{
    if (!check_count(json_array_size(array), count, error))
        return FALSE;
    for (int i = 0; i < count; i++) {
        double gid = bal_tiled_to_number(json_array_get(array, i), -1);
        if (gid < 0 || gid > G_MAXUINT32 || gid != (guint32)gid)
            return fail_at_cell(i, error);
        gids[i] = (guint32)gid;
    }
    return TRUE;
}

static gboolean decode_csv(const char *text, guint32 *gids, int count, GError **error)
{
    gsize found = 0;
    for (const char *at = text; *at && found <= (gsize)count; found++) {
        while (g_ascii_isspace(*at))
            at++;
        if (!*at)
            break;
        const char *start = at;
        guint64 gid = 0;
        for (; g_ascii_isdigit(*at) && gid <= G_MAXUINT32; at++)
            gid = gid * 10 + (*at - '0');
        const char *end = at;
        while (g_ascii_isspace(*at))
            at++;
        if (end == start || gid > G_MAXUINT32 || (at == end && *at && *at != ','))
            return fail_at_cell(found, error);
        at += *at == ',';
        if (found < (gsize)count)
            gids[found] = (guint32)gid;
    }
    return check_count(found, count, error);
}

/* Each returns how many bytes there are, which may be given as `room` + 1 where they do not fit; or -1 if damaged. */
static gssize copy_plain(GBytes *packed, guint8 *bytes, gsize room)
{
    gsize size = g_bytes_get_size(packed);
    if (size > 0)
        memcpy(bytes, g_bytes_get_data(packed, NULL), MIN(size, room));
    return (gssize)size;
}

static gssize inflate_as(GZlibCompressorFormat format, GBytes *packed, guint8 *bytes, gsize room)
{
    g_autoptr(GInputStream) input = g_memory_input_stream_new_from_bytes(packed);
    g_autoptr(GZlibDecompressor) inflater = g_zlib_decompressor_new(format);
    g_autoptr(GInputStream) stream = g_converter_input_stream_new(input, G_CONVERTER(inflater));
    gsize size = 0;
    guint8 extra = 0;
    if (!g_input_stream_read_all(stream, bytes, room, &size, NULL, NULL))
        return -1;
    gssize more = g_input_stream_read(stream, &extra, 1, NULL, NULL);
    return more < 0 ? -1 : (gssize)size + more;
}

static gssize inflate_zlib(GBytes *packed, guint8 *bytes, gsize room)
{
    return inflate_as(G_ZLIB_COMPRESSOR_FORMAT_ZLIB, packed, bytes, room);
}

static gssize inflate_gzip(GBytes *packed, guint8 *bytes, gsize room)
{
    return inflate_as(G_ZLIB_COMPRESSOR_FORMAT_GZIP, packed, bytes, room);
}

static gssize inflate_zstd(GBytes *packed, guint8 *bytes, gsize room)
{
    size_t size = ZSTD_decompress(bytes, room, g_bytes_get_data(packed, NULL), g_bytes_get_size(packed));
    return ZSTD_isError(size) ? -1 : (gssize)size;
}

static gboolean decode_base64(const char *text, const char *compression, guint32 *gids, int count, GError **error)
{
    static const struct {
        const char *name;
        gssize (*unpack)(GBytes *packed, guint8 *bytes, gsize room);
    } methods[] = {{"", copy_plain}, {"zlib", inflate_zlib}, {"gzip", inflate_gzip}, {"zstd", inflate_zstd}};

    for (gsize i = 0; i < G_N_ELEMENTS(methods); i++) {
        if (!g_str_equal(methods[i].name, compression))
            continue;
        gsize length = 0;
        guchar *data = g_base64_decode(text, &length);
        g_autoptr(GBytes) packed = g_bytes_new_take(data, length);
        gsize room = sizeof *gids * count;
        gssize size = methods[i].unpack(packed, (guint8 *)gids, room);
        if (size < 0)
            return bal_fail(error, BAL_ERROR_INVALID,
                            _("its %s data is damaged, or is not the %d cells that its size calls for"), compression,
                            count);
        if (!check_count((gsize)size > room ? (gsize)count + 1 : size / sizeof *gids, count, error))
            return FALSE;
        for (int cell = 0; cell < count; cell++)
            gids[cell] = GUINT32_FROM_LE(gids[cell]);
        return TRUE;
    }
    g_autofree char *quoted = bal_quote(compression);
    return bal_fail(error, BAL_ERROR_INVALID, _("“%s” is not one of Tiled's compressions"), quoted);
}

gboolean bal_tiled_decode_cells(const json_t *layer, const json_t *holder, guint32 *gids, int count, GError **error)
{
    const json_t *data = json_object_get(holder, "data");
    const char *encoding = bal_tiled_get_text(layer, "encoding");
    if (!json_is_string(data))
        return decode_array(data, gids, count, error);
    if (g_str_equal(encoding, "csv"))
        return decode_csv(json_string_value(data), gids, count, error);
    if (g_str_equal(encoding, "base64"))
        return decode_base64(json_string_value(data), bal_tiled_get_text(layer, "compression"), gids, count, error);
    g_autofree char *quoted = bal_quote(encoding);
    return bal_fail(error, BAL_ERROR_INVALID, _("“%s” is not one of Tiled's encodings"), quoted);
}

static GBytes *deflate_as(GZlibCompressorFormat format, const void *bytes, gsize size)
{
    g_autoptr(GOutputStream) packed = g_memory_output_stream_new_resizable();
    g_autoptr(GZlibCompressor) deflater = g_zlib_compressor_new(format, -1);
    g_autoptr(GOutputStream) stream = g_converter_output_stream_new(packed, G_CONVERTER(deflater));
    g_output_stream_write_all(stream, bytes, size, NULL, NULL, NULL);
    g_output_stream_close(stream, NULL, NULL);
    return g_memory_output_stream_steal_as_bytes(G_MEMORY_OUTPUT_STREAM(packed));
}

static GBytes *deflate_zstd(const void *bytes, gsize size)
{
    void *packed = g_malloc(ZSTD_compressBound(size));
    size_t length = ZSTD_compress(packed, ZSTD_compressBound(size), bytes, size, ZSTD_CLEVEL_DEFAULT);
    return g_bytes_new_take(packed, ZSTD_isError(length) ? 0 : length);
}

char *bal_tiled_encode_cells(const json_t *layer, const guint32 *gids, int count)
{
    const char *compression = bal_tiled_get_text(layer, "compression");
    gsize size = sizeof *gids * count;
    g_autofree guint32 *little = g_new(guint32, count);
    for (int cell = 0; cell < count; cell++)
        little[cell] = GUINT32_TO_LE(gids[cell]);
    g_autoptr(GBytes) packed =
        g_str_equal(compression, "zlib")   ? deflate_as(G_ZLIB_COMPRESSOR_FORMAT_ZLIB, little, size)
        : g_str_equal(compression, "gzip") ? deflate_as(G_ZLIB_COMPRESSOR_FORMAT_GZIP, little, size)
        : g_str_equal(compression, "zstd") ? deflate_zstd(little, size)
                                           : g_bytes_new(little, size);
    return g_base64_encode(g_bytes_get_data(packed, NULL), g_bytes_get_size(packed));
}
