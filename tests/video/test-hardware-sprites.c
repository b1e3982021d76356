/* Frames as the VDP's sprites: how they are cut, shown and checked. */
#include "bal-cast-edits.h"
#include "bal-checks.h"
#include "bal-clash.h"
#include "bal-convert.h"
#include "bal-layers.h"
#include "bal-picture-edits.h"
#include "bal-sprite-draw.h"
#include "bal-test-projects.h"
#include "bal-test.h"

enum { BLACK = 1, BLUE = 4, RED = 8 };

static const char *const names[] = {"msx-screen1", "msx-screen2", "msx-screen5"};

static BalPicture *new_block(const char *name, int columns, int rows, int colour)
{
    BalPicture *picture = bal_picture_new(bal_machine_for_frames(bal_machine_find(name, NULL)), columns, rows);
    bal_picture_paint(picture, bal_picture_get_rect(picture), 1, &(BalPen){{colour, 0}});
    return picture;
}

static void draw(BalScreen *screen, const BalPicture *picture, BalPoint at)
{
    g_autoptr(BalSprite) sprite = bal_sprite_new(1, "");
    bal_list_append(&sprite->frames, bal_frame_new(2, picture, NULL));
    bal_draw_sprite(screen, sprite, 0, at);
}

static guint32 rgb_at(const BalScreen *screen, int x, int y)
{
    g_autoptr(BalImage) image = bal_screen_to_image(screen, (BalRect){x / 8, y / 8, 1, 1}, BAL_LOOK_NORMAL);
    return image->pixels[y % 8 * 8 + x % 8] & ~BAL_OPAQUE;
}

#define assert_colour(screen, x, y, colour) \
    assert_int_equal(rgb_at(screen, x, y), bal_machine_get_rgb((screen)->machine, colour))

static void the_pieces_of_any_frame_add_up_to_its_ink(void **state)
{
    for (guint32 seed = 0; seed < 30; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(BalPicture) frame = new_block(names[seed % 3], 1 + (int)seed % 5, 1 + (int)seed % 4, 0);
        for (int i = 0; i < bal_picture_all_bytes(frame); i++)
            frame->bytes[i] = g_rand_int(rand);

        g_autoptr(GArray) pieces = bal_frame_cut(frame);
        int cut[32][48] = {0};
        for (const BalSpritePiece *piece = (BalSpritePiece *)pieces->data;
             piece < (BalSpritePiece *)pieces->data + pieces->len; piece++)
            for (int i = 0; i < 256; i++)
                cut[piece->at.y + i / 16][piece->at.x + i % 16] +=
                    (piece->lines[i / 16] >> (15 - i % 16) & 1) * piece->colours[i / 16];
        for (int y = 0; y < frame->rows * 8; y++)
            for (int x = 0; x < frame->columns * 8; x++)
                assert_int_equal(cut[y][x], bal_picture_get_pixel(frame, x, y));
    }
}

static void the_layers_of_any_frame_add_up_to_it(void **state)
{
    for (guint32 seed = 0; seed < 10; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(BalPicture) frame = new_block(names[seed % 2], 1 + (int)seed % 3, 2, 0);
        for (int i = 0; i < bal_picture_all_bytes(frame); i++)
            frame->bytes[i] = g_rand_int(rand) & seed * 0x11;

        g_autoptr(GPtrArray) layers = bal_picture_peel_layers(frame, bal_machine_find(names[seed % 2], NULL));
        g_autoptr(BalPicture) sum = NULL;
        for (guint i = 0; i < layers->len; i++)
            bal_value_take(&sum, bal_picture_lay_ink(layers->pdata[i], sum));
        assert_true(bal_value_equal(sum, frame));
        assert_in_range(layers->len, 1, MAX(seed, 1));
    }
}

static void stripes_take_a_layer_each_but_in_screen_5(void **state)
{
    for (int mode = 1; mode < 3; mode++) {
        g_autoptr(BalPicture) frame = new_block(names[mode], 2, 2, 4);
        bal_picture_paint(frame, (BalRect){0, 0, 16, 1}, 1, &(BalPen){{6, 0}});
        g_autoptr(GArray) pieces = bal_frame_cut(frame);
        assert_int_equal(pieces->len, mode == 1 ? 2 : 1);
        assert_int_equal(g_array_index(pieces, BalSpritePiece, 0).colours[0], mode == 1 ? 4 : 6);
    }
}

static void the_first_drawn_is_lost_only_on_the_crowded_lines(void **state)
{
    for (gsize mode = 0; mode < G_N_ELEMENTS(names); mode++) {
        g_autoptr(BalPicture) red = new_block(names[mode], 2, 2, RED);
        g_autoptr(BalPicture) small = new_block(names[mode], 1, 1, BLUE);
        g_autoptr(BalScreen) screen = bal_screen_new(red->machine);

        draw(screen, red, (BalPoint){3, 21});
        for (int i = 1; i < red->machine->sprites_on_a_line; i++)
            draw(screen, small, (BalPoint){17 * i, 9});
        assert_colour(screen, 2, 21, BLACK);
        assert_colour(screen, 3, 21, RED);

        draw(screen, small, (BalPoint){0, 9});
        assert_colour(screen, 3, 24, BLACK);
        assert_colour(screen, 3, 25, RED);
        draw(screen, small, (BalPoint){-4, 30});
        assert_colour(screen, 3, 30, BLUE);
        assert_colour(screen, 4, 30, RED);
    }
}

static void only_32_show(void **state)
{
    g_autoptr(BalPicture) block = new_block("msx-screen2", 2, 2, RED);
    g_autoptr(BalScreen) screen = bal_screen_new(block->machine);
    for (int i = 0; i < 33; i++) {
        draw(screen, block, (BalPoint){i % 4 * 16, i / 4 * 16});
        assert_colour(screen, 0, 0, i < 32 ? RED : BLACK);
    }
    assert_colour(screen, 16, 0, RED);
}

static void assert_warning(const BalProject *project, const char *expected)
{
    g_autoptr(GArray) findings = bal_project_check(project);
    g_autoptr(GString) found = g_string_new(NULL);
    for (guint i = 0; i < findings->len; i++)
        if (g_array_index(findings, BalFinding, i).warning == BAL_WARNING_TOO_MANY_SPRITES)
            g_string_append(found, g_array_index(findings, BalFinding, i).message);
    assert_string_equal(found->str, expected);
}

static void the_check_follows_patrols_chasers_and_the_hero(void **state)
{
    g_autoptr(BalProject) plain = bal_test_plain_project((BalPlayArea){16, 16, 12, 0, 0}, 1, 1);
    g_autoptr(BalProject) project = bal_project_convert(plain, bal_machine_find("msx-screen2", NULL));
    g_autoptr(BalPicture) block = new_block("msx-screen2", 2, 2, RED);
    BalId sprite = bal_project_add_sprite(project, "", NULL)->value.id;
    bal_project_add_frame(project, sprite, block, NULL, NULL);
    BalObjectType *type = bal_project_add_object_type(project, "", NULL);
    type->sprite = project->play.hero = sprite;
    for (int i = 0; i < 3; i++)
        bal_project_add_object(project, project->start_room, type->value.id, (BalPoint){20 * i, 40 + i}, NULL);
    BalObject *last = bal_project_add_object(project, project->start_room, type->value.id, (BalPoint){0, 56}, NULL);
    assert_warning(project, "");

    last->motion = BAL_MOTION_PATROL;
    last->least.y = 50;
    assert_warning(project, "5 hardware sprites can meet on lines 50 to 55, and only 4 show");
    last->motion = BAL_MOTION_CHASE;
    assert_warning(project, "5 hardware sprites can meet on lines 42 to 55, and only 4 show");

    g_autoptr(BalProject) roomier = bal_project_convert(project, bal_machine_find("msx-screen5", NULL));
    for (int i = 0; i < 28; i++) {
        assert_warning(roomier, "");
        bal_project_add_object(roomier, project->start_room, type->value.id, (BalPoint){0, 64 + i / 4 * 16}, NULL);
    }
    assert_warning(roomier, "its objects and the hero take 33 hardware sprites, and there are only 32");
    g_autoptr(BalProject) spectrum = bal_project_convert(roomier, plain->machine);
    assert_warning(spectrum, "");
}

static void they_stand_at_any_pixel_whatever_the_step(void **state)
{
    const struct {
        const char *machine;
        int x;
    } cases[] = {{"zx48", 8}, {"msx-screen2", 13}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(BalPicture) picture = new_block(cases[i].machine, 2, 2, BLUE);
        g_autoptr(BalSprite) sprite = bal_sprite_new(1, "");
        bal_list_append(&sprite->frames, bal_frame_new(2, picture, NULL));
        sprite->step = 8;
        BalPoint at =
            bal_figure_confine(&(BalFigure){.sprite = sprite}, FALSE, (BalRect){0, 0, 64, 64}, (BalPoint){13, 5});
        assert_int_equal(at.x, cases[i].x);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_pieces_of_any_frame_add_up_to_its_ink),
        cmocka_unit_test(the_layers_of_any_frame_add_up_to_it),
        cmocka_unit_test(stripes_take_a_layer_each_but_in_screen_5),
        cmocka_unit_test(the_first_drawn_is_lost_only_on_the_crowded_lines),
        cmocka_unit_test(only_32_show),
        cmocka_unit_test(they_stand_at_any_pixel_whatever_the_step),
        cmocka_unit_test(the_check_follows_patrols_chasers_and_the_hero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
