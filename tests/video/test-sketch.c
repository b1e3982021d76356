#include "bal-dots.h"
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

static BalSketch *new_sketch_for(const char *machine, int side)
{
    g_autoptr(BalPicture) picture = bal_picture_new_blank(bal_machine_find(machine, NULL), side, side);
    BalSketch *sketch = bal_sketch_new();
    bal_sketch_show(sketch, picture);
    return sketch;
}

static int look_at(const BalPicture *picture, int x, int y)
{
    return bal_dot_get_colour(bal_picture_get_dot(picture, x, y));
}

static int count_ink(const BalPicture *picture, BalRect part)
{
    int count = 0;
    for (int i = 0; i < part.width * part.height; i++)
        count += bal_picture_get_pixel(picture, part.x + i % part.width, part.y + i / part.width);
    return count;
}

static void an_ellipse_of_any_size_touches_its_box_and_holds_a_fill(void **state)
{
    for (int width = 1; width <= 30; width++) {
        for (int height = 1; height <= 30; height += 1 + height / 6) {
            g_autoptr(BalSketch) ring = new_sketch_for("zx48", 4);
            g_autoptr(BalSketch) disc = new_sketch_for("zx48", 4);
            disc->options.fills_shapes = TRUE;
            stroke(ring, "ellipse", (BalPoint){width, height}, (BalPoint){1, 1});
            stroke(disc, "ellipse", (BalPoint){1, 1}, (BalPoint){width, height});
            assert_true(count_ink(ring->picture, (BalRect){1, 1, 1, height}) > 0);
            assert_true(count_ink(ring->picture, (BalRect){1, height, width, 1}) > 0);
            assert_int_equal(count_ink(disc->picture, (BalRect){0, 0, 32, 32}),
                             count_ink(disc->picture, (BalRect){1, 1, width, height}));
            stroke(ring, "fill", (BalPoint){(width + 1) / 2, (height + 1) / 2},
                   (BalPoint){(width + 1) / 2, (height + 1) / 2});
            assert_true(bal_value_equal(ring->picture, disc->picture));
        }
        g_autoptr(BalSketch) sketch = new_sketch(1, "\x07");
        stroke(sketch, "ellipse", (BalPoint){0, 0}, (BalPoint){7, 7});
        assert_lines(sketch, 0x3c, 0x42, 0x81, 0x81, 0x81, 0x81, 0x42, 0x3c);
    }
}

static void a_thick_outline_grows_inwards_and_a_pattern_replaces_what_it_fills(void **state)
{
    g_autoptr(BalSketch) sketch = new_sketch(1, "\x07");
    sketch->options.size = 2;
    stroke(sketch, "rectangle", (BalPoint){0, 0}, (BalPoint){7, 5});
    assert_lines(sketch, 0xff, 0xff, 0xc3, 0xc3, 0xff, 0xff);
    sketch->options.pattern = &(BalPattern){"", {0xaa, 0x55, 0xaa, 0x55, 0xaa, 0x55, 0xaa, 0x55}};
    stroke(sketch, "fill", (BalPoint){0, 0}, (BalPoint){0, 0});
    assert_lines(sketch, 0xaa, 0x55, 0x82, 0x41, 0xaa, 0x55);
}

static void a_dither_mixes_two_colours_on_every_machine(void **state)
{
    for (int i = 0; bal_machines[i]; i++) {
        g_autoptr(BalSketch) sketch = new_sketch_for(bal_machines[i]->name, 1);
        int paper = look_at(sketch->picture, 0, 0);
        sketch->pen.values[BAL_FIELD_INK] = 4;
        sketch->options.pattern = &(BalPattern){"", {0xaa, 0x55}};
        stroke(sketch, "fill", (BalPoint){0, 0}, (BalPoint){0, 0});
        assert_int_equal(look_at(sketch->picture, 0, 0), 4);
        assert_int_equal(look_at(sketch->picture, 1, 0), paper);
        assert_int_equal(look_at(sketch->picture, 1, 1), 4);
    }
}

static void a_fade_thins_from_ink_to_paper(void **state)
{
    g_autoptr(BalSketch) sketch = new_sketch_for("zx48", 6);
    stroke(sketch, "fade", (BalPoint){8, 0}, (BalPoint){40, 0});
    int counts[6];
    for (int cell = 0; cell < 6; cell++) {
        counts[cell] = count_ink(sketch->picture, (BalRect){cell * 8, 0, 8, 8});
        assert_true(cell == 0 || counts[cell] < counts[cell - 1]);
    }
    assert_int_equal(counts[0], 64);
    assert_int_equal(counts[5], 0);
}

static void pixels_and_colours_are_painted_alone(void **state)
{
    g_autoptr(BalSketch) sketch = new_sketch(2, "\x07\x07\x07\x07");
    sketch->pen.values[BAL_FIELD_INK] = 2;
    sketch->options.paints = BAL_PAINTS_PIXELS;
    stroke(sketch, "line", (BalPoint){0, 0}, (BalPoint){15, 0});
    sketch->options.paints = BAL_PAINTS_COLOURS;
    stroke(sketch, "line", (BalPoint){0, 9}, (BalPoint){15, 9});
    assert_colours(sketch, 0x07, 0x07, 0x02, 0x02);
    assert_int_equal(count_ink(sketch->picture, (BalRect){0, 0, 16, 16}), 16);
}

static void words_are_previewed_and_drawn_in_their_font_and_size(void **state)
{
    g_autoptr(BalSketch) sketch = new_sketch(1, "\x07");
    bal_value_take(&sketch->options.font, bal_font_new(1, "", &(BalGlyph){0xf1, {0x80, 0x50}}, 1));
    g_free(sketch->options.words);
    sketch->options.words = g_strdup("ñ");
    sketch->options.size = 2;
    sketch->tool = bal_sketch_find_tool("text");
    g_autoptr(BalPicture) preview = bal_sketch_preview(sketch, (BalPoint){3, 3});
    assert_lines(sketch, 0);
    stroke(sketch, "text", (BalPoint){3, 3}, (BalPoint){3, 3});
    assert_lines(sketch, 0xc0, 0xc0, 0x33, 0x33);
    assert_true(bal_value_equal(preview, sketch->picture));
}

static void a_tile_is_stamped_exactly_and_repeats_along_a_drag(void **state)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    for (int i = 0; bal_machines[i]; i++) {
        g_autoptr(BalPicture) picture = bal_picture_new(bal_machines[i], 2, 2);
        for (int at = 0; at < bal_picture_all_bytes(picture); at++)
            picture->bytes[at] = (guint8)g_rand_int(rand);
        g_autoptr(BalTile) tile = bal_tile_new(1, picture);
        g_autoptr(BalSketch) sketch = new_sketch_for(bal_machines[i]->name, 6);
        bal_imprint_take_tile(&sketch->options.stamp, tile);
        stroke(sketch, "stamp", (BalPoint){27, 10}, (BalPoint){20, 10});
        for (int column = 1; column <= 3; column += 2) {
            g_autoptr(BalPicture) copy = bal_picture_crop(sketch->picture, (BalRect){column, 1, 2, 2});
            assert_true(bal_value_equal(copy, picture));
        }
    }
}

static void a_sprite_is_stamped_at_any_pixel_through_its_mask(void **state)
{
    g_autoptr(BalPicture) picture = bal_picture_new_blank(bal_machines[0], 1, 1);
    g_autoptr(BalPicture) mask = bal_mask_invert(picture);
    picture->bytes[0] = 0x40;
    mask->bytes[0] = 0x1f;
    g_autoptr(BalSprite) sprite = bal_sprite_new(1, "");
    sprite->mode = BAL_DRAW_MASK;
    bal_list_append(&sprite->frames, bal_frame_new(2, picture, mask));

    g_autoptr(BalSketch) sketch = new_sketch(1, "\x07");
    stroke(sketch, "line", (BalPoint){0, 1}, (BalPoint){7, 1});
    bal_imprint_take_frame(&sketch->options.stamp, sprite, 0);
    sketch->options.snaps = FALSE;
    stroke(sketch, "stamp", (BalPoint){2, 1}, (BalPoint){2, 1});
    assert_lines(sketch, 0, 0xd7);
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
        cmocka_unit_test(an_ellipse_of_any_size_touches_its_box_and_holds_a_fill),
        cmocka_unit_test(a_thick_outline_grows_inwards_and_a_pattern_replaces_what_it_fills),
        cmocka_unit_test(a_dither_mixes_two_colours_on_every_machine),
        cmocka_unit_test(a_fade_thins_from_ink_to_paper),
        cmocka_unit_test(pixels_and_colours_are_painted_alone),
        cmocka_unit_test(words_are_previewed_and_drawn_in_their_font_and_size),
        cmocka_unit_test(a_tile_is_stamped_exactly_and_repeats_along_a_drag),
        cmocka_unit_test(a_sprite_is_stamped_at_any_pixel_through_its_mask),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
