/* The MSX's three screens. */
#include "bal-convert.h"
#include "bal-picture-edits.h"
#include "bal-render.h"
#include "bal-starter.h"
#include "bal-test-projects.h"
#include "bal-test.h"

static const char *const names[] = {"msx-screen1", "msx-screen2", "msx-screen5"};

static void every_tile_is_drawn_as_it_looks_alone(void **state)
{
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(BalProject) example = bal_example_project_new();
        g_autoptr(BalProject) project = bal_project_convert(example, bal_machine_find(names[i], NULL));
        const BalRoom *room = bal_project_get_room(project, 0);
        const BalLayout *layout = bal_project_get_layout(project, room);
        g_autoptr(BalScreen) screen = bal_render_room(project, room);
        for (int cell = 0; cell < layout->width * layout->height; cell++) {
            const BalTile *tile = bal_tileset_get_tile(bal_project_get_tileset(project, room), layout->cells[cell]);
            g_autoptr(BalPicture) shown =
                bal_screen_grab(screen, (BalRect){cell % layout->width * 2, cell / layout->width * 2, 2, 2});
            assert_true(!tile || bal_value_equal(shown, tile->picture));
        }
    }
}

static void each_line_of_screen_2_has_two_colours(void **state)
{
    g_autoptr(BalPicture) picture = bal_picture_new_blank(bal_machine_find("msx-screen2", NULL), 1, 1);
    bal_picture_paint(picture, (BalRect){0, 3, 1, 1}, 1, &(BalPen){{6, 4}});
    assert_memory_equal(picture->bytes + 8, ((guint8[]){0xf1, 0xf1, 0xf1, 0x64, 0xf1, 0xf1, 0xf1, 0xf1}), 8);

    g_autoptr(BalImage) image = bal_picture_to_image(picture, BAL_LOOK_NORMAL);
    assert_int_equal(image->pixels[24], 0xffd4524d);
    assert_int_equal(image->pixels[25], 0xff5455ed);
    g_autoptr(GArray) changed = g_array_new(FALSE, FALSE, sizeof(BalPoint));
    g_autoptr(BalPicture) coarser = bal_picture_convert(picture, bal_machine_find("msx-screen1", NULL), FALSE, changed);
    assert_int_equal(changed->len, 1);
    assert_int_equal(coarser->bytes[8], 0x41);
}

static void screen_5_ends_at_line_212(void **state)
{
    const BalMachine *machine = bal_machine_find("msx-screen5", NULL);
    g_autoptr(BalPicture) tile = bal_picture_new_blank(machine, 1, 1);
    bal_picture_paint(tile, bal_picture_get_rect(tile), 1, &(BalPen){{9, 0}});
    g_autoptr(BalScreen) screen = bal_screen_new(machine);
    bal_screen_fill(screen, tile, bal_screen_get_rect(screen));
    g_autoptr(BalPicture) last = bal_screen_grab(screen, (BalRect){31, 26, 1, 1});
    assert_int_equal(bal_picture_get_pixel(last, 7, 3), 9);
    assert_int_equal(bal_picture_get_pixel(last, 7, 4), 0);
}

static void a_palette_is_saved_and_colours_every_picture(void **state)
{
    const BalMachine *machine = bal_machine_find("msx-screen5", NULL);
    BalPlayArea area = bal_play_area_full_screen(machine, 8);
    g_autoptr(BalProject) project = bal_starter_project_new(machine, &area);
    guint16 palette[BAL_PALETTE_SIZE];
    for (int colour = 0; colour < BAL_PALETTE_SIZE; colour++)
        palette[colour] = 0x701;
    g_autoptr(BalProject) changed = bal_project_convert(project, bal_machine_with_palette(machine, palette));

    g_autoptr(BalProject) loaded = bal_test_save_and_load(changed);
    assert_true(bal_value_equal(loaded, changed));
    g_autoptr(BalImage) image = bal_picture_to_image(
        bal_tileset_get_tile(bal_list_at(BalTileset, loaded->tilesets, 0), 1)->picture, BAL_LOOK_NORMAL);
    assert_int_equal(image->pixels[0], 0xffff0024);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_tile_is_drawn_as_it_looks_alone),
        cmocka_unit_test(each_line_of_screen_2_has_two_colours),
        cmocka_unit_test(screen_5_ends_at_line_212),
        cmocka_unit_test(a_palette_is_saved_and_colours_every_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
