#include "bal-clash-map.h"
#include "bal-render.h"
#include "bal-sprite-draw.h"
#include "bal-test-projects.h"
#include "bal-test.h"

#include <string.h>

enum { ATTRIBUTES = 6144, SCREEN_BYTES = 6912 };

static BalPicture *plain_cell(guint8 bits, guint8 attribute)
{
    BalPicture *picture = bal_picture_new(bal_machines[0], 1, 1);
    memset(picture->bytes, bits, BAL_CHAR_SIZE);
    picture->bytes[BAL_CHAR_SIZE] = attribute;
    return picture;
}

static BalScreen *plain_screen(guint8 bits, guint8 attribute)
{
    BalScreen *screen = bal_screen_new(bal_machines[0]);
    g_autoptr(BalPicture) scenery = plain_cell(bits, attribute);
    bal_screen_fill(screen, scenery, bal_screen_get_rect(screen));
    return screen;
}

/* Yellow on black, in the cell's left half. */
static BalSprite *new_sprite(BalDrawMode mode, gboolean with_colours, guint8 mask_bits)
{
    g_autoptr(BalPicture) picture = plain_cell(0xf0, 0x06);
    g_autoptr(BalPicture) mask = plain_cell(mask_bits, 0);
    BalSprite *sprite = bal_sprite_new(1, "");
    bal_list_append(&sprite->frames, bal_frame_new(2, picture, mask));
    sprite->mode = mode;
    sprite->with_colours = with_colours;
    return sprite;
}

static void each_wrong_pixel_is_counted_by_its_cause(void **state)
{
    static const struct {
        int bits, attribute; /* the scenery's */
        BalDrawMode mode;
        gboolean with_colours;
        int mask;
        int pixels[BAL_CLASH_KIND_COUNT];
    } cases[] = {
        {0x0f, 0x02, BAL_DRAW_OR, TRUE, 0, {32, 0, 0}},       /* red ink turns yellow */
        {0x0f, 0x02, BAL_DRAW_OR, FALSE, 0, {0, 32, 0}},      /* the sprite turns red */
        {0x00, 0x0e, BAL_DRAW_XOR, TRUE, 0, {32, 0, 0}},      /* blue paper turns black */
        {0x00, 0x02, BAL_DRAW_OR, TRUE, 0, {0, 0, 0}},        /* no ink shows the change */
        {0x0f, 0x06, BAL_DRAW_OR, FALSE, 0, {0, 0, 0}},       /* the colours agree */
        {0x0f, 0x46, BAL_DRAW_OR, FALSE, 0, {0, 0, 0}},       /* the sprite is only brighter */
        {0x0f, 0x46, BAL_DRAW_OR, TRUE, 0, {32, 0, 0}},       /* a dim square shows in the scenery */
        {0x0f, 0x02, BAL_DRAW_LD, TRUE, 0, {0, 0, 0}},        /* the red ink is wiped */
        {0x00, 0x09, BAL_DRAW_OR, FALSE, 0, {0, 0, 32}},      /* blue on blue */
        {0xc0, 0x06, BAL_DRAW_XOR, FALSE, 0, {0, 0, 16}},     /* ink cancels ink */
        {0xc0, 0x06, BAL_DRAW_OR, FALSE, 0, {0, 0, 16}},      /* or merges with it */
        {0xff, 0x06, BAL_DRAW_MASK, FALSE, 0x0f, {0, 0, 20}}, /* all round its edge */
        {0xff, 0x06, BAL_DRAW_MASK, FALSE, 0x07, {0, 0, 14}}, /* but for the side with an outline */
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(BalScreen) screen = plain_screen(cases[i].bits, cases[i].attribute);
        g_autoptr(BalSprite) sprite = new_sprite(cases[i].mode, cases[i].with_colours, cases[i].mask);
        g_autoptr(GArray) clashes = bal_clash_draw(screen, &(BalFigure){.sprite = sprite}, (BalPoint){248, 40});
        BalClashSum sum = bal_clash_add_up(clashes);
        assert_memory_equal(sum.pixels, cases[i].pixels, sizeof sum.pixels);
        assert_int_equal(clashes->len, sum.total > 0);
    }
}

static void a_sprite_between_cells_recolours_four(void **state)
{
    g_autoptr(BalScreen) screen = plain_screen(0x00, 0x0e);
    g_autoptr(BalSprite) sprite = new_sprite(BAL_DRAW_OR, TRUE, 0);
    g_autoptr(GArray) clashes = bal_clash_draw(screen, &(BalFigure){.sprite = sprite}, (BalPoint){18, 43});
    assert_int_equal(clashes->len, 4);
    assert_int_equal(bal_clash_add_up(clashes).total, 4 * 64 - 32);

    const BalClash *first = &g_array_index(clashes, BalClash, 0);
    assert_true(bal_point_equal(first->cell, (BalPoint){2, 5}));
    assert_true(first->pixels[BAL_CLASH_SCENERY] == G_GUINT64_CONSTANT(0xc3c3c3c3c3ffffff));
}

static void it_draws_just_what_the_sprite_blit_does(void **state)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    for (int i = 0; i < 200; i++) {
        g_autoptr(BalSprite) sprite = new_sprite(i % 4, i / 4 % 2, 0x07);
        g_autoptr(BalPicture) scenery = bal_test_random_picture(rand, 3, 2);
        g_autoptr(BalScreen) screen = bal_screen_new(bal_machines[0]);
        bal_screen_fill(screen, scenery, bal_screen_get_rect(screen));
        g_autoptr(BalScreen) expected = bal_screen_copy(screen);
        BalPoint at = {g_rand_int_range(rand, -20, 270), g_rand_int_range(rand, -20, 210)};
        bal_draw_sprite(expected, sprite, 0, at);

        g_autoptr(GArray) clashes = bal_clash_draw(screen, &(BalFigure){.sprite = sprite}, at);
        assert_memory_equal(screen->memory, expected->memory, SCREEN_BYTES);
        assert_int_equal(bal_clash_add_up(clashes).pixels[sprite->with_colours ? BAL_CLASH_TINTED : BAL_CLASH_SCENERY],
                         0);
    }
}

static void the_missile_brings_its_ink_alone_to_the_cells_that_it_is_in(void **state)
{
    enum { BRIGHT_GREEN_ON_BLUE = 0x4c, BRIGHT_RED_ON_BLUE = 0x4a, LINE_3 = 3 * 256 };
    g_autoptr(BalScreen) screen = plain_screen(0x01, BRIGHT_GREEN_ON_BLUE);
    g_autoptr(BalScreen) expected = bal_screen_copy(screen);
    expected->memory[LINE_3 + 1] = 0x07;
    expected->memory[LINE_3 + 2] = 0xf9;
    expected->memory[ATTRIBUTES + 1] = expected->memory[ATTRIBUTES + 2] = BRIGHT_RED_ON_BLUE;

    g_autoptr(GArray) clashes = bal_clash_draw(screen, &(BalFigure){.ink = 2}, (BalPoint){13, 3});
    assert_memory_equal(screen->memory, expected->memory, SCREEN_BYTES);
    assert_int_equal(bal_clash_add_up(clashes).pixels[BAL_CLASH_SCENERY], 15);
    assert_int_equal(bal_clash_add_up(clashes).pixels[BAL_CLASH_HIDDEN], 1);
}

/* Two rooms of 4x2 tiles. The second has a wall down its third column, with nothing to lead behind it. */
static BalProject *new_walled_project(void)
{
    BalProject *project = bal_test_plain_project((BalPlayArea){16, 4, 2, 3, 1}, 2, 2);
    const BalRoom *room = bal_project_get_room(project, 1);
    bal_project_edit_tile(project, room->tileset, 0)->properties = 1 << BAL_PROPERTY_SOLID;
    bal_project_edit_tile(project, room->tileset, 1)->properties = 0;
    BalLayout *layout = bal_project_edit_layout(project, room->layout);
    bal_layout_set(layout, 2, 0, 0);
    bal_layout_set(layout, 2, 1, 0);
    bal_layout_set(layout, 1, 1, 1);
    return project;
}

static void the_map_has_what_a_drawing_finds_at_each_place_in_reach(void **state)
{
    g_autoptr(BalProject) project = new_walled_project();
    g_autoptr(BalSprite) sprite = new_sprite(BAL_DRAW_MASK, TRUE, 0x07);
    const struct {
        BalFigure figure;
        gboolean by_cells;
        int reached;
    } cases[] = {{{.sprite = sprite}, TRUE, 4 * 4}, {{.sprite = sprite}, FALSE, 13 * 25}, {{.ink = 3}, FALSE, 25 * 32}};

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(BalClashMap) map = bal_clash_map_new(project, 1, &cases[i].figure, cases[i].by_cells);
        assert_int_equal(map->reached, cases[i].reached);
        assert_in_range(map->clashing, 1, map->reached - 1);
        for (int place = 0; place < map->columns * map->rows; place++) {
            BalPoint at = {place % map->columns * map->step.x, place / map->columns * map->step.y};
            g_autoptr(BalScreen) screen = bal_render_room(project, bal_project_get_room(project, 1));
            g_autoptr(GArray) clashes = bal_clash_draw(screen, &cases[i].figure, (BalPoint){24 + at.x, 8 + at.y});
            assert_int_equal(map->pixels[place], at.x <= 24 ? bal_clash_add_up(clashes).total : BAL_OUT_OF_REACH);
            assert_true(bal_point_equal(at, map->worst_at) ? map->pixels[place] == map->worst
                                                           : map->pixels[place] <= map->worst);
        }
    }
}

static void a_sprite_larger_than_the_room_has_no_places(void **state)
{
    g_autoptr(BalProject) project = new_walled_project();
    g_autoptr(BalPicture) picture = bal_picture_new(bal_machines[0], 12, 5);
    g_autoptr(BalSprite) sprite = bal_sprite_new(1, "");
    bal_list_append(&sprite->frames, bal_frame_new(2, picture, NULL));
    g_autoptr(BalClashMap) map = bal_clash_map_new(project, 0, &(BalFigure){.sprite = sprite}, FALSE);
    assert_int_equal(map->reached, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_wrong_pixel_is_counted_by_its_cause),
        cmocka_unit_test(a_sprite_between_cells_recolours_four),
        cmocka_unit_test(it_draws_just_what_the_sprite_blit_does),
        cmocka_unit_test(the_missile_brings_its_ink_alone_to_the_cells_that_it_is_in),
        cmocka_unit_test(the_map_has_what_a_drawing_finds_at_each_place_in_reach),
        cmocka_unit_test(a_sprite_larger_than_the_room_has_no_places),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
