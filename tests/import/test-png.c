#include "bal-png.h"
#include "bal-test.h"

#include <png.h>

enum { WIDTH = 11, HEIGHT = 9, MOST_PIXEL_BYTES = 8 };

typedef struct {
    int type, depth;
} Kind;

static void append_bytes(png_struct *png, png_byte *data, size_t size)
{
    g_byte_array_append(png_get_io_ptr(png), data, size);
}

static gboolean is_lit(int x, int y)
{
    return (x + y * y) % 3 == 0;
}

/* Lit pixels are white or, in colour, orange. The others are black, and transparent by alpha or by a colour key. */
static void fill_row(png_byte *row, Kind kind, int channels, int y)
{
    static const png_byte orange[] = {0xff, 0x80, 0x00, 0xff};
    int bytes = kind.depth == 16 ? 2 : 1;
    for (int i = 0; i < WIDTH * channels * bytes; i++) {
        png_byte lit = channels >= 3 ? orange[i / bytes % channels] : (1 << MIN(kind.depth, 8)) - 1;
        row[i] = is_lit(i / bytes / channels, y) ? (kind.type == PNG_COLOR_TYPE_PALETTE ? 1 : lit) : 0;
    }
}

static GBytes *write_png(Kind kind, int interlace)
{
    static const png_color palette[] = {{0, 0, 0}, {0xff, 0x80, 0}};
    GByteArray *file = g_byte_array_new();
    png_struct *png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_info *info = png_create_info_struct(png);
    png_set_write_fn(png, file, append_bytes, NULL);
    png_set_IHDR(png, info, WIDTH, HEIGHT, kind.depth, kind.type, interlace, 0, 0);
    png_set_gAMA(png, info, 1.0);
    if (kind.type == PNG_COLOR_TYPE_PALETTE)
        png_set_PLTE(png, info, palette, 2);
    if (!(kind.type & PNG_COLOR_MASK_ALPHA))
        png_set_tRNS(png, info, &(png_byte){0}, 1, &(png_color_16){0});
    png_write_info(png, info);
    png_set_packing(png);

    png_byte row[WIDTH * MOST_PIXEL_BYTES];
    for (int pass = png_set_interlace_handling(png); pass > 0; pass--)
        for (int y = 0; y < HEIGHT; y++) {
            fill_row(row, kind, png_get_channels(png, info), y);
            png_write_row(png, row);
        }
    png_write_end(png, info);
    png_destroy_write_struct(&png, &info);
    return g_byte_array_free_to_bytes(file);
}

static void every_colour_type_depth_and_interlacing_is_read(void **state)
{
    static const Kind kinds[] = {
        {PNG_COLOR_TYPE_GRAY, 1},    {PNG_COLOR_TYPE_GRAY, 2},    {PNG_COLOR_TYPE_GRAY, 4},
        {PNG_COLOR_TYPE_GRAY, 8},    {PNG_COLOR_TYPE_GRAY, 16},   {PNG_COLOR_TYPE_GA, 8},
        {PNG_COLOR_TYPE_GA, 16},     {PNG_COLOR_TYPE_PALETTE, 1}, {PNG_COLOR_TYPE_PALETTE, 2},
        {PNG_COLOR_TYPE_PALETTE, 4}, {PNG_COLOR_TYPE_PALETTE, 8}, {PNG_COLOR_TYPE_RGB, 8},
        {PNG_COLOR_TYPE_RGB, 16},    {PNG_COLOR_TYPE_RGBA, 8},    {PNG_COLOR_TYPE_RGBA, 16},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(kinds) * 2; i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(GBytes) file = write_png(kinds[i / 2], i % 2 ? PNG_INTERLACE_ADAM7 : PNG_INTERLACE_NONE);
        g_autoptr(BalImage) image = bal_png_decode(file, &error);
        assert_ok(error);
        guint32 lit = kinds[i / 2].type & PNG_COLOR_MASK_COLOR ? 0xffff8000 : 0xffffffff;
        for (int pixel = 0; pixel < WIDTH * HEIGHT; pixel++)
            assert_int_equal(image->pixels[pixel], is_lit(pixel % WIDTH, pixel / WIDTH) ? lit : 0);
    }
}

static void what_is_written_is_read_back(void **state)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(BalImage) image = bal_image_new(WIDTH, HEIGHT);
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        image->pixels[i] = g_rand_int(rand);
    g_autoptr(GBytes) file = bal_png_encode(image);
    g_autoptr(BalImage) again = bal_png_decode(file, NULL);
    assert_found(again);
    assert_memory_equal(again, image, sizeof *image + sizeof(guint32) * WIDTH * HEIGHT);
}

static void a_file_cut_before_its_last_pixel_is_refused(void **state)
{
    const gsize end_chunk_and_checksum = 16;
    g_autoptr(GBytes) file = write_png((Kind){PNG_COLOR_TYPE_RGB, 8}, PNG_INTERLACE_NONE);
    for (gsize size = 0; size < g_bytes_get_size(file) - end_chunk_and_checksum; size++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(GBytes) part = g_bytes_new_from_bytes(file, 0, size);
        assert_null(bal_png_decode(part, &error));
        assert_found(error);
        assert_contains(error->message, size < 8 ? "is not a PNG" : "ends too soon");
    }
}

static void a_picture_past_the_limit_is_refused(void **state)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(BalImage) image = bal_image_new(8193, 1);
    g_autoptr(GBytes) file = bal_png_encode(image);
    assert_null(bal_png_decode(file, &error));
    assert_found(error);
    assert_contains(error->message, "8193x1 pixels; the limit is 8192");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_colour_type_depth_and_interlacing_is_read),
        cmocka_unit_test(what_is_written_is_read_back),
        cmocka_unit_test(a_file_cut_before_its_last_pixel_is_refused),
        cmocka_unit_test(a_picture_past_the_limit_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
