#include "bal-test-projects.h"
#include "bal-test.h"
#include "zx/bal-zx-video.h"

enum { SIDE = BAL_CHAR_SIZE, PIXELS = SIDE * SIDE };

static BalPicture *snap(const BalImage *image, guint changed_cells)
{
    BalPicture *picture = bal_picture_new(bal_machines[0], image->width / SIDE, image->height / SIDE);
    g_autoptr(GArray) changed = g_array_new(FALSE, FALSE, sizeof(BalPoint));
    bal_zx_video.snap(image, picture, changed);
    assert_int_equal(changed->len, changed_cells);
    return picture;
}

static void assert_looks_like(const BalPicture *picture, const BalPicture *original)
{
    g_autoptr(BalImage) shown = bal_picture_to_image(picture, BAL_LOOK_NORMAL);
    g_autoptr(BalImage) expected = bal_picture_to_image(original, BAL_LOOK_NORMAL);
    assert_memory_equal(shown->pixels, expected->pixels, sizeof(guint32) * shown->width * shown->height);
}

/* Shows each cell in a palette of its own, from the levels seen in real tilesets. */
static BalImage *show_in_mixed_palettes(const BalPicture *picture, GRand *rand)
{
    static const guint8 blacks[] = {0, 2, 9};
    static const guint8 normals[] = {0x80, 0xa0, 0xac, 0xb4, 0xbf, 0xc0, 0xc8, 0xcd, 0xd7, 0xdb};
    static const guint8 brights[] = {0xdc, 0xe4, 0xf0, 0xf8, 0xff};
    BalImage *image = bal_picture_to_image(picture, BAL_LOOK_NORMAL);
    for (int cell = 0; cell < picture->columns * picture->rows; cell++) {
        const guint8 levels[256] = {
            [0] = blacks[g_rand_int_range(rand, 0, sizeof blacks)],
            [0xc0] = normals[g_rand_int_range(rand, 0, sizeof normals)],
            [0xff] = brights[g_rand_int_range(rand, 0, sizeof brights)],
        };
        for (int i = 0; i < PIXELS; i++) {
            guint32 *pixel = &image->pixels[(cell / picture->columns * SIDE + i / SIDE) * image->width +
                                            cell % picture->columns * SIDE + i % SIDE];
            *pixel = BAL_OPAQUE | levels[*pixel >> 16 & 0xff] << 16 | levels[*pixel >> 8 & 0xff] << 8 |
                     levels[*pixel & 0xff];
        }
    }
    return image;
}

static void a_picture_in_any_palettes_keeps_its_look_and_its_owner_s_choices(void **state)
{
    for (guint32 seed = 0; seed < 100; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(BalPicture) original = bal_test_random_picture(rand, 1 + (int)seed % 5, 1 + (int)seed % 3);
        g_autoptr(BalImage) image = show_in_mixed_palettes(original, rand);
        g_autoptr(BalPicture) picture = snap(image, 0);
        assert_looks_like(picture, original);

        g_autoptr(BalPicture) stranger = bal_test_random_picture(rand, original->columns, original->rows);
        bal_zx_video.keep_choices(picture, stranger);
        assert_looks_like(picture, original);
        bal_zx_video.keep_choices(picture, original);
        assert_true(bal_value_equal(picture, original));
    }
}

/* A row of cells, each given as a colour for each of its eight lines. */
static BalImage *striped_cells(const char *lines, const guint32 *palette)
{
    int count = (int)(strlen(lines) + 1) / (SIDE + 1);
    BalImage *image = bal_image_new(count * SIDE, SIDE);
    for (int i = 0; i < count * PIXELS; i++)
        image->pixels[i] = palette[lines[i % image->width / SIDE * (SIDE + 1) + i / image->width] - '0'];
    return image;
}

static void ink_and_paper_are_chosen_by_rule(void **state)
{
    static const struct {
        const char *lines;
        guint32 palette[4];
        guint8 attributes[3];
        guint changed;
    } cases[] = {
        /* Black is paper even where there is less of it, and takes BRIGHT from its partner. */
        {"11111110 22222220", {0xff000000, 0xffff0000, 0xff00c000}, {0x42, 0x04}, 0},
        /* Art on white has white paper. */
        {"00000001 22222221 11111111", {0xff000000, 0xffc0c0c0, 0xff0000c0}, {0x38, 0x39, 0x38}, 0},
        /* A blank cell has an ink that shows. */
        {"00000000 11111111 22222222", {0xff000000, 0xff0000c0, 0xffffff00}, {0x07, 0x0f, 0x70}, 0},
        /* What is transparent is black paper, unless the drawing is black too. */
        {"11111110 11111111", {0x00ff00ff, 0xff00c0c0}, {0x05, 0x28}, 0},
        {"11111110", {0x00000000, 0xff000000}, {0x38}, 0},
        /* Of three colours the rarest goes; of two levels the commoner stays. */
        {"00011112", {0xff000000, 0xffc0c000, 0xffc00000}, {0x06}, 1},
        {"00000011", {0xff0000ff, 0xffc0c000}, {0x4e}, 1},
        /* Colours of other machines take the nearest hue. */
        {"00001111 00002222", {0xff000000, 0xffff7978, 0xff5455ed}, {0x42, 0x41}, 2},
        /* The palette whose bright blue is darker than its normal red. */
        {"00001111 00002222 00003333", {0xff000000, 0xff0000a0, 0xff0000ac, 0xffdc0000}, {0x01, 0x41, 0x02}, 0},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(BalImage) image = striped_cells(cases[i].lines, cases[i].palette);
        g_autoptr(BalPicture) picture = snap(image, cases[i].changed);
        assert_memory_equal(picture->bytes + bal_picture_pixel_bytes(picture), cases[i].attributes, picture->columns);
    }
}

static void a_retouched_cell_keeps_its_paper_and_flash_but_a_new_drawing_does_not(void **state)
{
    static const guint32 palette[] = {0xff000000, 0xffc00000, 0xff00c000};
    static const struct {
        const char *lines;
        guint8 attribute, first_line;
    } cases[] = {{"01111111", 0x90, 0xff}, {"00002222", 0xa0, 0xff}, {"02222222", 0x04, 0x00}};

    /* Four lines of flashing black ink on red paper. */
    g_autoptr(BalPicture) previous = bal_picture_new(bal_machines[0], 1, 1);
    memset(previous->bytes, 0xff, 4);
    previous->bytes[SIDE] = 0x90;
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(BalImage) image = striped_cells(cases[i].lines, palette);
        g_autoptr(BalPicture) picture = snap(image, 0);
        bal_zx_video.keep_choices(picture, previous);
        assert_int_equal(picture->bytes[SIDE], cases[i].attribute);
        assert_int_equal(picture->bytes[0], cases[i].first_line);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_picture_in_any_palettes_keeps_its_look_and_its_owner_s_choices),
        cmocka_unit_test(ink_and_paper_are_chosen_by_rule),
        cmocka_unit_test(a_retouched_cell_keeps_its_paper_and_flash_but_a_new_drawing_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
