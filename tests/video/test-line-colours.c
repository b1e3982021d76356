/* The pixel editor where each line of eight has its own two colours, and where each pixel has its own. */
#include "bal-dots.h"
#include "bal-sketch.h"
#include "bal-test.h"

enum { BLACK = 1, GREEN = 2, BLUE = 4, RED = 8, WHITE = 15 };

static BalSketch *new_sketch(const char *machine, int side)
{
    g_autoptr(BalPicture) picture = bal_picture_new_blank(bal_machine_find(machine, NULL), side, side);
    BalSketch *sketch = bal_sketch_new();
    bal_sketch_show(sketch, picture);
    return sketch;
}

static void stroke(BalSketch *sketch, const char *tool, int ink, BalPoint from, BalPoint to)
{
    sketch->tool = bal_sketch_find_tool(tool);
    sketch->pen.values[BAL_FIELD_INK] = ink;
    bal_sketch_press(sketch, from, FALSE, FALSE);
    bal_sketch_drag(sketch, to);
    bal_sketch_release(sketch);
}

static int look_at(const BalPicture *picture, int x, int y)
{
    return bal_dot_get_colour(bal_picture_get_dot(picture, x, y));
}

/* `expected` has a hexadecimal digit for each pixel. */
static void assert_line(const BalSketch *sketch, int y, const char *expected)
{
    g_autoptr(GString) line = g_string_new(NULL);
    for (int x = 0; x < sketch->picture->columns * BAL_CHAR_SIZE; x++)
        g_string_append_printf(line, "%x", look_at(sketch->picture, x, y));
    assert_string_equal(line->str, expected);
}

static void a_line_takes_any_two_colours_and_a_third_replaces_its_ink(void **state)
{
    g_autoptr(BalSketch) sketch = new_sketch("msx-screen2", 1);
    stroke(sketch, "line", GREEN, (BalPoint){0, 0}, (BalPoint){7, 0});
    stroke(sketch, "pencil", RED, (BalPoint){2, 0}, (BalPoint){3, 0});
    assert_line(sketch, 0, "22882222");
    stroke(sketch, "pencil", RED, (BalPoint){7, 0}, (BalPoint){7, 0});
    assert_line(sketch, 0, "22882228");
    stroke(sketch, "pencil", BLUE, (BalPoint){2, 0}, (BalPoint){2, 0});
    assert_line(sketch, 0, "44484448");
    assert_line(sketch, 1, "11111111");
}

static void a_fill_follows_what_looks_alike(void **state)
{
    g_autoptr(BalSketch) sketch = new_sketch("msx-screen2", 1);
    stroke(sketch, "line", GREEN, (BalPoint){3, 0}, (BalPoint){7, 0});
    stroke(sketch, "line", GREEN, (BalPoint){3, 1}, (BalPoint){7, 1});
    stroke(sketch, "line", RED, (BalPoint){0, 2}, (BalPoint){7, 2});
    bal_picture_swap_ink_and_paper(bal_value_edit(&sketch->picture), (BalRect){0, 1, 8, 1});
    stroke(sketch, "fill", BLUE, (BalPoint){5, 0}, (BalPoint){5, 0});
    assert_line(sketch, 0, "11144444");
    assert_line(sketch, 1, "11144444");
    assert_line(sketch, 2, "88888888");
}

static void shifts_mirrors_and_swaps_keep_the_look_of_any_picture(void **state)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(2);
    for (int round = 0; round < 50; round++) {
        g_autoptr(BalSketch) sketch = new_sketch("msx-screen2", 2);
        BalPicture *draft = bal_value_edit(&sketch->picture);
        for (int i = 0; i < bal_picture_all_bytes(draft); i++)
            draft->bytes[i] = (guint8)g_rand_int(rand);
        g_autoptr(BalPicture) before = bal_value_ref(draft);
        bal_sketch_transform(sketch, BAL_SHIFT_DOWN);
        bal_sketch_swap_ink_and_paper(sketch);
        bal_sketch_transform(sketch, BAL_MIRROR_ACROSS);
        bal_sketch_transform(sketch, BAL_MIRROR_DOWN);
        for (int i = 0; i < 16 * 16; i++)
            assert_int_equal(look_at(sketch->picture, 15 - i % 16, 15 - (i / 16 + 1) % 16),
                             look_at(before, i % 16, i / 16));
    }
}

static void turning_and_shifting_across_count_what_the_rule_forbids(void **state)
{
    g_autoptr(BalSketch) sketch = new_sketch("msx-screen2", 1);
    stroke(sketch, "rectangle", GREEN, (BalPoint){0, 0}, (BalPoint){7, 1});
    stroke(sketch, "line", RED, (BalPoint){0, 2}, (BalPoint){7, 2});
    stroke(sketch, "fill", RED, (BalPoint){0, 7}, (BalPoint){0, 7});
    bal_sketch_transform(sketch, BAL_TURN_CLOCKWISE);
    assert_line(sketch, 5, "88888822");
    assert_int_equal(sketch->recoloured, 0);

    g_autoptr(BalSketch) wide = new_sketch("msx-screen2", 2);
    stroke(wide, "line", RED, (BalPoint){6, 0}, (BalPoint){7, 0});
    stroke(wide, "line", WHITE, (BalPoint){10, 0}, (BalPoint){13, 0});
    stroke(wide, "line", GREEN, (BalPoint){7, 1}, (BalPoint){7, 1});
    bal_sketch_transform(wide, BAL_SHIFT_RIGHT);
    assert_line(wide, 0, "11111118f11ffff1");
    assert_line(wide, 1, "1111111121111111");
    assert_int_equal(wide->recoloured, 1);
}

static void a_figure_keeps_its_ink_since_its_paper_is_clear(void **state)
{
    g_autoptr(BalSketch) sketch = new_sketch("msx-screen2", 1);
    sketch->is_figure = TRUE;
    for (int y = 0; y < BAL_CHAR_SIZE; y++)
        stroke(sketch, "line", y < 3 ? BLACK : RED, (BalPoint){0, y}, (BalPoint){7, y});
    bal_sketch_transform(sketch, BAL_TURN_CLOCKWISE);
    for (int y = 0; y < BAL_CHAR_SIZE; y++)
        assert_int_equal(sketch->picture->bytes[y], 0xff);
    assert_line(sketch, 0, "88888888");
    assert_int_equal(sketch->recoloured, 24);
}

static void screen_5_inverts_the_two_colours_of_the_pen(void **state)
{
    g_autoptr(BalSketch) sketch = new_sketch("msx-screen5", 1);
    for (int x = 1; x < 4; x++)
        stroke(sketch, "pencil", x, (BalPoint){x, 0}, (BalPoint){x, 0});
    bal_sketch_invert(sketch);
    assert_line(sketch, 0, "31203333");
}

static void pixels_are_pasted_from_another_machine_by_their_colours(void **state)
{
    g_autoptr(BalSketch) from = new_sketch("msx-screen5", 1);
    stroke(from, "pencil", RED, (BalPoint){0, 0}, (BalPoint){1, 0});
    g_autoptr(BalClip) clip = bal_sketch_copy(from);
    g_autoptr(BalSketch) to = new_sketch("zx48", 1);
    bal_sketch_paste(to, clip);
    assert_int_equal(to->picture->bytes[0], 0xc0);
    assert_int_equal(to->picture->bytes[8], 0x42);

    /* The Spectrum has no ink 8. */
    bal_sketch_show(from, to->picture);
    assert_int_equal(from->pen.values[BAL_FIELD_INK], BAL_PEN_KEEPS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_takes_any_two_colours_and_a_third_replaces_its_ink),
        cmocka_unit_test(a_fill_follows_what_looks_alike),
        cmocka_unit_test(shifts_mirrors_and_swaps_keep_the_look_of_any_picture),
        cmocka_unit_test(turning_and_shifting_across_count_what_the_rule_forbids),
        cmocka_unit_test(a_figure_keeps_its_ink_since_its_paper_is_clear),
        cmocka_unit_test(screen_5_inverts_the_two_colours_of_the_pen),
        cmocka_unit_test(pixels_are_pasted_from_another_machine_by_their_colours),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
