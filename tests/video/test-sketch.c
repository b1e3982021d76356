#include "bal-sketch.h"
#include "bal-test-projects.h"
#include "bal-test.h"

#include <string.h>

#define assert_lines(sketch, ...) assert_memory_equal((sketch)->picture->bytes, ((guint8[8]){__VA_ARGS__}), 8)
#define assert_colours(sketch, ...) assert_memory_equal((sketch)->picture->bytes + 32, ((guint8[4]){__VA_ARGS__}), 4)

/* Blank, with `colours` in its cells. */
static BalSketch *new_sketch(int side, const char *colours)
{
    g_autoptr(BalPicture) picture = bal_picture_new(bal_machines[0], side, side);
    memcpy(picture->bytes + bal_picture_pixel_bytes(picture), colours, side * side);
    BalSketch *sketch = bal_sketch_new();
    bal_sketch_show(sketch, picture);
    return sketch;
}

static void stroke(BalSketch *sketch, const char *tool, BalPoint from, BalPoint to)
{
    sketch->tool = bal_sketch_find_tool(tool);
    bal_sketch_press(sketch, from, FALSE, FALSE);
    bal_sketch_drag(sketch, to);
    bal_sketch_release(sketch);
}

static void the_pencil_joins_its_points_and_a_line_keeps_only_its_last(void **state)
{
    g_autoptr(BalSketch) sketch = new_sketch(1, "\x07");
    stroke(sketch, "pencil", (BalPoint){-3, 0}, (BalPoint){3, 0});
    bal_sketch_press(sketch, (BalPoint){3, 2}, FALSE, TRUE);
    bal_sketch_press(sketch, (BalPoint){1, 0}, TRUE, FALSE);
    assert_lines(sketch, 0xb0, 0x10, 0x10);

    sketch->tool = bal_sketch_find_tool("line");
    bal_sketch_press(sketch, (BalPoint){7, 7}, FALSE, FALSE);
    bal_sketch_drag(sketch, (BalPoint){7, 0});
    bal_sketch_drag(sketch, (BalPoint){5, 5});
    assert_lines(sketch, 0xb0, 0x10, 0x10, 0, 0, 0x04, 0x02, 0x01);
}

static void a_fill_stops_at_ink_and_at_the_selection(void **state)
{
    g_autoptr(BalSketch) sketch = new_sketch(1, "\x07");
    stroke(sketch, "rectangle", (BalPoint){0, 0}, (BalPoint){5, 3});
    assert_lines(sketch, 0xfc, 0x84, 0x84, 0xfc);
    stroke(sketch, "select", (BalPoint){0, 0}, (BalPoint){7, 1});
    stroke(sketch, "fill", (BalPoint){1, 1}, (BalPoint){1, 1});
    assert_lines(sketch, 0xfc, 0xfc, 0x84, 0xfc);
}

static void the_pen_changes_only_its_own_fields_of_the_cells_it_touches(void **state)
{
    g_autoptr(BalSketch) sketch = new_sketch(2, "\x0f\xd7\x07\x07");
    sketch->pen.values[BAL_FIELD_INK] = 2;
    stroke(sketch, "pencil", (BalPoint){7, 7}, (BalPoint){8, 7});
    assert_colours(sketch, 0x0a, 0xd2, 0x07, 0x07);

    sketch->pen = bal_pen_from_picture(sketch->picture, (BalPoint){15, 0});
    stroke(sketch, "colour", (BalPoint){0, 8}, (BalPoint){0, 20});
    assert_colours(sketch, 0x0a, 0xd2, 0xd2, 0x07);
    assert_int_equal(bal_picture_get_pixel(sketch->picture, 0, 8), 0);
}

static void pixels_carried_over_others_and_off_the_edge_lose_nothing(void **state)
{
    g_autoptr(BalSketch) sketch = new_sketch(1, "\x07");
    stroke(sketch, "pencil", (BalPoint){0, 0}, (BalPoint){7, 7});
    stroke(sketch, "select", (BalPoint){0, 0}, (BalPoint){1, 1});
    stroke(sketch, "select", (BalPoint){0, 0}, (BalPoint){7, 6});
    assert_lines(sketch, 0, 0, 0x20, 0x10, 0x08, 0x04, 0x03, 0);
    stroke(sketch, "select", (BalPoint){7, 6}, (BalPoint){5, 0});
    bal_sketch_transform(sketch, BAL_SHIFT_RIGHT);
    assert_lines(sketch, 0x02, 0x01, 0x20, 0x10, 0x08, 0x04, 0x02, 0x01);
    bal_sketch_clear(sketch);
    assert_lines(sketch, 0, 0, 0x20, 0x10, 0x08, 0x04, 0x02, 0x01);
}

static void each_transform_takes_a_pixel_and_its_colours_where_it_should(void **state)
{
    static const struct {
        BalPoint pixel;
        const char *colours;
    } results[] = {
        [BAL_SHIFT_LEFT] = {{0, 0}, "abcd"},      [BAL_SHIFT_RIGHT] = {{2, 0}, "abcd"},
        [BAL_SHIFT_UP] = {{1, 15}, "abcd"},       [BAL_SHIFT_DOWN] = {{1, 1}, "abcd"},
        [BAL_MIRROR_ACROSS] = {{14, 0}, "badc"},  [BAL_MIRROR_DOWN] = {{1, 15}, "cdab"},
        [BAL_TURN_CLOCKWISE] = {{15, 1}, "cadb"}, [BAL_TURN_ANTICLOCKWISE] = {{0, 14}, "bdac"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(results); i++) {
        g_autoptr(BalSketch) sketch = new_sketch(2, "abcd");
        g_autoptr(BalSketch) expected = new_sketch(2, results[i].colours);
        stroke(sketch, "pencil", (BalPoint){1, 0}, (BalPoint){1, 0});
        stroke(expected, "pencil", results[i].pixel, results[i].pixel);
        assert_true(bal_sketch_transform(sketch, (BalTransform)i));
        assert_true(bal_value_equal(sketch->picture, expected->picture));
    }
}

static void colours_are_pasted_only_from_whole_cells_to_whole_cells(void **state)
{
    g_autoptr(BalSketch) sketch = new_sketch(2, "\1\2\3\4");
    bal_sketch_select(sketch, (BalRect){8, 8, 8, 8});
    g_autoptr(BalClip) clip = bal_sketch_copy(sketch);
    bal_sketch_select(sketch, (BalRect){0});
    bal_sketch_paste(sketch, clip);
    assert_colours(sketch, 4, 2, 3, 4);
    bal_sketch_transform(sketch, BAL_SHIFT_RIGHT);
    assert_colours(sketch, 1, 2, 3, 4);
}

static void swapping_ink_and_paper_keeps_the_look_and_inverting_does_not(void **state)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(BalPicture) picture = bal_test_random_picture(rand, 3, 2);
    g_autoptr(BalImage) before = bal_picture_to_image(picture, BAL_LOOK_FLASHED);
    g_autoptr(BalSketch) sketch = bal_sketch_new();
    bal_sketch_show(sketch, picture);
    assert_false(bal_sketch_transform(sketch, BAL_TURN_CLOCKWISE));

    bal_sketch_select(sketch, (BalRect){3, 2, 7, 3});
    bal_sketch_swap_ink_and_paper(sketch);
    g_autoptr(BalImage) after = bal_picture_to_image(sketch->picture, BAL_LOOK_FLASHED);
    assert_memory_equal(before->pixels, after->pixels, 24 * 16 * sizeof *after->pixels);
    assert_int_equal(sketch->picture->bytes[1], picture->bytes[1] ^ 0xff);
    assert_int_equal(sketch->picture->bytes[2], picture->bytes[2]);

    bal_sketch_invert(sketch);
    assert_int_equal(sketch->picture->bytes[2 * 3], picture->bytes[2 * 3] ^ 0xe0);
}

static void resizing_keeps_the_top_left(void **state)
{
    g_autoptr(BalSketch) sketch = new_sketch(2, "\1\2\3\4");
    stroke(sketch, "pencil", (BalPoint){9, 0}, (BalPoint){9, 0});
    g_autoptr(BalPicture) wide = bal_picture_resize(sketch->picture, 3, 1);
    assert_memory_equal(wide->bytes, "\0\x40\0", 3);
    assert_memory_equal(wide->bytes + 24, "\1\2\7", 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_pencil_joins_its_points_and_a_line_keeps_only_its_last),
        cmocka_unit_test(a_fill_stops_at_ink_and_at_the_selection),
        cmocka_unit_test(the_pen_changes_only_its_own_fields_of_the_cells_it_touches),
        cmocka_unit_test(pixels_carried_over_others_and_off_the_edge_lose_nothing),
        cmocka_unit_test(each_transform_takes_a_pixel_and_its_colours_where_it_should),
        cmocka_unit_test(colours_are_pasted_only_from_whole_cells_to_whole_cells),
        cmocka_unit_test(swapping_ink_and_paper_keeps_the_look_and_inverting_does_not),
        cmocka_unit_test(resizing_keeps_the_top_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
