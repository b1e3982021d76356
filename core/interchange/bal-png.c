#include "bal-png.h"

#include "bal-error.h"
#include "bal-limits.h"

#include <glib/gi18n.h>
#include <png.h>
#include <string.h>

enum { SIGNATURE_BYTES = 8, CHUNK_HEAD_BYTES = 8, EMPTY_CHUNK_BYTES = 12 };

/* Its letters' cases say: optional, private, and not to be copied. */
static const png_byte note_chunk[] = "blDS";

typedef struct {
    const guint8 *data;
    gsize size, offset;
    BalImage *image, *palette;
    GError **error;
} Reader;

gboolean bal_png_has_signature(GBytes *contents)
{
    gsize size = 0;
    const guint8 *data = g_bytes_get_data(contents, &size);
    return size >= SIGNATURE_BYTES && png_sig_cmp(data, 0, SIGNATURE_BYTES) == 0;
}

static void on_error(png_struct *png, const char *reason)
{
    const Reader *reader = png_get_error_ptr(png);
    g_set_error(reader->error, BAL_ERROR, BAL_ERROR_INVALID, _("the PNG is damaged near byte %d: %s"),
                (int)reader->offset, reason);
    png_longjmp(png, 1);
}

/* Warnings concern chunks that do not affect the pixels. */
static void on_warning(png_struct *png, const char *reason)
{
}

static void on_read(png_struct *png, png_byte *buffer, size_t count)
{
    Reader *reader = png_get_io_ptr(png);
    if (count > reader->size - reader->offset)
        png_error(png, _("the file ends too soon"));
    memcpy(buffer, reader->data + reader->offset, count);
    reader->offset += count;
}

static BalImage *read_palette(png_struct *png, png_info *info)
{
    png_color *colours = NULL;
    int count = 0;
    if (!png_get_PLTE(png, info, &colours, &count))
        return NULL;
    BalImage *palette = bal_image_new(count, 1);
    for (int i = 0; i < count; i++)
        palette->pixels[i] = BAL_OPAQUE | colours[i].red << 16 | colours[i].green << 8 | colours[i].blue;
    return palette;
}

static gboolean read_image(png_struct *png, png_info *info, Reader *reader)
{
    png_set_read_fn(png, reader, on_read);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, info);
    int width = (int)png_get_image_width(png, info);
    int height = (int)png_get_image_height(png, info);
    if (width > BAL_MAX_IMAGE_SIDE || height > BAL_MAX_IMAGE_SIDE)
        return bal_fail(reader->error, BAL_ERROR_LIMIT, _("the picture is %dx%d pixels; the limit is %d a side"), width,
                        height, BAL_MAX_IMAGE_SIDE);

    reader->palette = read_palette(png, info);
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xff, PNG_FILLER_AFTER);
    png_set_bgr(png);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);

    BalImage *image = reader->image = bal_image_new(width, height);
    for (int pass = 0; pass < passes; pass++)
        for (int y = 0; y < height; y++)
            png_read_row(png, (png_byte *)(image->pixels + y * width), NULL);
    for (int i = 0; i < width * height; i++)
        image->pixels[i] = GUINT32_FROM_LE(image->pixels[i]);
    return TRUE;
}

/* libpng's errors land here, where no variable has changed since the setjmp. */
static gboolean try_to_read_image(png_struct *png, png_info *info, Reader *reader)
{
    if (setjmp(png_jmpbuf(png)))
        return FALSE;
    return read_image(png, info, reader);
}

BalImage *bal_png_decode_indexed(GBytes *contents, BalImage **palette, GError **error)
{
    *palette = NULL;
    if (!bal_png_has_signature(contents)) {
        g_set_error(error, BAL_ERROR, BAL_ERROR_INVALID,
                    _("is not a PNG: its first bytes are not the PNG signature. Save the picture as PNG"));
        return NULL;
    }

    Reader reader = {.error = error};
    reader.data = g_bytes_get_data(contents, &reader.size);
    png_struct *png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &reader, on_error, on_warning);
    png_info *info = png_create_info_struct(png);
    if (!try_to_read_image(png, info, &reader))
        g_free(g_steal_pointer(&reader.image));
    png_destroy_read_struct(&png, &info, NULL);
    *palette = reader.palette;
    return reader.image;
}

BalImage *bal_png_decode(GBytes *contents, GError **error)
{
    g_autoptr(BalImage) palette = NULL;
    return bal_png_decode_indexed(contents, &palette, error);
}

GBytes *bal_png_encode(const BalImage *image)
{
    png_image png = {
        .version = PNG_IMAGE_VERSION,
        .width = image->width,
        .height = image->height,
        .format = G_BYTE_ORDER == G_LITTLE_ENDIAN ? PNG_FORMAT_BGRA : PNG_FORMAT_ARGB,
    };
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    guint8 *data = g_malloc(size);
    /* With room for the worst case, only a lack of memory can fail, and GLib treats that as fatal too. */
    if (!png_image_write_to_memory(&png, data, &size, FALSE, image->pixels, 0, NULL))
        g_error("%s", png.message);
    return g_bytes_new_take(g_realloc(data, size), size);
}

static void on_write(png_struct *png, png_byte *bytes, size_t count)
{
    g_byte_array_append(png_get_io_ptr(png), bytes, (guint)count);
}

GBytes *bal_png_encode_with_note(const BalImage *image, GBytes *note)
{
    GByteArray *file = g_bytes_unref_to_array(bal_png_encode(image));
    g_byte_array_set_size(file, file->len - EMPTY_CHUNK_BYTES);
    png_struct *png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_set_write_fn(png, file, on_write, NULL);
    png_write_chunk(png, note_chunk, g_bytes_get_data(note, NULL), g_bytes_get_size(note));
    png_write_chunk(png, (const png_byte *)"IEND", NULL, 0);
    png_destroy_write_struct(&png, NULL);
    return g_byte_array_free_to_bytes(file);
}

GBytes *bal_png_find_note(GBytes *contents)
{
    gsize size = 0;
    const guint8 *data = g_bytes_get_data(contents, &size);
    for (gsize at = SIGNATURE_BYTES; bal_png_has_signature(contents) && size - at >= EMPTY_CHUNK_BYTES;) {
        gsize length = png_get_uint_32(data + at);
        if (length > size - at - EMPTY_CHUNK_BYTES)
            break;
        if (memcmp(data + at + sizeof(guint32), note_chunk, sizeof note_chunk - 1) == 0)
            return g_bytes_new_from_bytes(contents, at + CHUNK_HEAD_BYTES, length);
        at += length + EMPTY_CHUNK_BYTES;
    }
    return NULL;
}
