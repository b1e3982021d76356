#include "bal-brush.h"
#include "bal-disk.h"
#include "bal-import-picture.h"
#include "bal-import.h"
#include "bal-png.h"
#include "bal-scenery.h"
#include "bal-starter.h"
#include "bal-test-projects.h"
#include "bal-test.h"
#include "bal-video.h"

static const BalPlayArea small_area = {.tile_size = 8, .width = 2, .height = 2};

typedef struct {
    BalTestFolder *folder;
    char *path;
    GPtrArray *notes;
    GError *error;
} Fixture;

static int set_up(void **state)
{
    Fixture *fixture = *state = g_new0(Fixture, 1);
    fixture->folder = bal_test_folder_new();
    fixture->path = g_build_filename(fixture->folder, "art.png", NULL);
    fixture->notes = g_ptr_array_new_with_free_func(g_free);
    return 0;
}

static int tear_down(void **state)
{
    Fixture *fixture = *state;
    bal_test_folder_remove(fixture->folder);
    g_free(fixture->path);
    g_ptr_array_unref(fixture->notes);
    g_clear_error(&fixture->error);
    g_free(fixture);
    return 0;
}

static void save_image(const Fixture *fixture, const BalImage *image)
{
    g_autoptr(GBytes) png = bal_png_encode(image);
    g_assert_true(bal_disk_write(fixture->path, g_bytes_get_data(png, NULL), g_bytes_get_size(png), NULL));
}

static void save_blank(const Fixture *fixture, int width, int height)
{
    g_autoptr(BalImage) image = bal_image_new(width, height);
    save_image(fixture, image);
}

static const BalTileset *first_tileset(const BalProject *project)
{
    return bal_list_get(project->tilesets, 0);
}

static void a_picture_becomes_tiles_by_rows(void **state)
{
    Fixture *fixture = *state;
    g_autoptr(GRand) rand = g_rand_new_with_seed(2);
    g_autoptr(BalPicture) sheet = bal_test_random_picture(rand, 6, 4);
    g_autoptr(BalImage) image = bal_picture_to_image(sheet, BAL_LOOK_NORMAL);
    save_image(fixture, image);

    g_autoptr(BalImportReport) report = bal_import_report_new();
    g_autoptr(BalProject) project = bal_import(fixture->path, &(BalImportOptions){0}, report, &fixture->error);
    assert_ok(fixture->error);
    assert_int_equal(report->notes->len, 0);
    assert_int_equal(bal_project_count_rooms(project), 1);
    assert_int_equal(bal_list_length(first_tileset(project)->tiles), 6);
    for (int number = 0; number < 6; number++) {
        const BalTile *tile = bal_tileset_get_tile(first_tileset(project), number);
        g_autoptr(BalImage) shown = bal_picture_to_image(tile->picture, BAL_LOOK_NORMAL);
        for (int y = 0; y < 16; y++)
            assert_memory_equal(shown->pixels + y * 16, image->pixels + (number / 3 * 16 + y) * 48 + number % 3 * 16,
                                16 * sizeof(guint32));
    }
}

static void importing_a_tileset_s_own_picture_changes_nothing(void **state)
{
    Fixture *fixture = *state;
    g_autoptr(GRand) rand = g_rand_new_with_seed(3);
    g_autoptr(BalPicture) sheet = bal_test_random_picture(rand, 16, 1);
    g_autoptr(BalProject) project = bal_test_plain_project(small_area, 16, 1);
    BalId tileset = first_tileset(project)->value.id;
    for (int number = 0; number < 16; number++) {
        BalTile *tile = bal_project_edit_tile(project, tileset, number);
        bal_value_take(&tile->picture, bal_picture_crop(sheet, (BalRect){number, 0, 1, 1}));
        bal_text_set(&tile->name, "wall");
        tile->properties = number;
    }
    g_autoptr(BalImage) image = bal_picture_to_image(sheet, BAL_LOOK_NORMAL);
    save_image(fixture, image);

    g_autoptr(BalProject) draft = bal_value_copy(project);
    assert_true(bal_import_tiles(draft, tileset, fixture->path, fixture->notes, NULL));
    assert_true(bal_value_equal(draft, project));
}

static void tiles_past_the_picture_stay_while_rooms_need_them(void **state)
{
    Fixture *fixture = *state;
    g_autoptr(BalProject) project = bal_test_plain_project(small_area, 10, 1);
    BalId tileset = first_tileset(project)->value.id;
    BalRoom *room = bal_project_edit_room(project, project->start_room);
    bal_layout_set(bal_project_edit_layout(project, room->layout), 1, 1, 4);
    room->background = (BalBackground){.kind = BAL_BACKGROUND_TILE,
                                       .source = bal_tileset_get_tile(first_tileset(project), 6)->value.id};
    save_blank(fixture, 16, 8);

    assert_true(bal_import_tiles(project, tileset, fixture->path, fixture->notes, NULL));
    assert_int_equal(bal_list_length(first_tileset(project)->tiles), 7);
    assert_int_equal(fixture->notes->len, 2);
    assert_contains(fixture->notes->pdata[0], "art.png: 5 tiles past the end of the picture stay");
    assert_contains(fixture->notes->pdata[1], "art.png: 3 unused tiles");

    room->background = (BalBackground){0};
    assert_true(bal_import_tiles(project, tileset, fixture->path, fixture->notes, NULL));
    assert_int_equal(bal_list_length(first_tileset(project)->tiles), 5);

    save_blank(fixture, 128, 128);
    assert_true(bal_import_tiles(project, tileset, fixture->path, fixture->notes, NULL));
    assert_int_equal(bal_list_length(first_tileset(project)->tiles), 256);

    save_blank(fixture, 128, 136);
    assert_false(bal_import_tiles(project, tileset, fixture->path, fixture->notes, &fixture->error));
    assert_contains(fixture->error->message, "make 272 tiles of 8 pixels; a tileset holds at most 256");
}

static void a_backdrop_is_padded_and_its_changed_cells_are_named(void **state)
{
    Fixture *fixture = *state;
    g_autoptr(BalImage) image = bal_image_new(20, 10);
    image->pixels[9 * 20 + 16] = 0xffc00000;
    image->pixels[9 * 20 + 17] = 0xff00c000;
    save_image(fixture, image);

    g_autoptr(BalPicture) picture = bal_import_backdrop(fixture->path, bal_machines[0], fixture->notes, NULL);
    assert_found(picture);
    assert_int_equal(picture->columns, 3);
    assert_int_equal(picture->rows, 2);
    assert_int_equal(fixture->notes->len, 2);
    assert_contains(fixture->notes->pdata[0], "padded to 24x16");
    assert_contains(fixture->notes->pdata[1], "at pixel (16, 8)");

    save_blank(fixture, 256, 193);
    assert_null(bal_import_backdrop(fixture->path, bal_machines[0], fixture->notes, &fixture->error));
    assert_contains(fixture->error->message, "art.png: the picture is 256x193 pixels, and the screen only 256x192");
}

static void every_machine_has_a_starter_in_every_tile_size(void **state)
{
    for (const BalMachine *const *machine = bal_machines; *machine; machine++) {
        for (int size = 8; size <= 32; size *= 2) {
            BalPlayArea area = bal_play_area_full_screen(*machine, size);
            g_autoptr(BalProject) project = bal_starter_project_new(*machine, &area);
            g_autoptr(BalProject) loaded = bal_test_save_and_load(project);

            guint8 properties = 0;
            for (int number = 0; number < bal_list_length(first_tileset(loaded)->tiles); number++) {
                const BalTile *tile = bal_tileset_get_tile(first_tileset(loaded), number);
                assert_string_not_equal(tile->name, "");
                properties |= tile->properties;
            }
            assert_true(properties & 1 << BAL_PROPERTY_SOLID);
        }
    }
    g_autoptr(BalProject) example = bal_example_project_new();
    assert_true(bal_project_count_rooms(example) >= 12);
}

static void nothing_is_left_referring_to_a_tile_past_the_picture(void **state)
{
    Fixture *fixture = *state;
    g_autoptr(BalProject) project = bal_test_plain_project(small_area, 10, 1);
    BalId tileset = first_tileset(project)->value.id;
    BalId ids[10];
    for (int number = 0; number < 10; number++)
        ids[number] = bal_tileset_get_tile(first_tileset(project), number)->value.id;
    BalRoom *room = bal_project_edit_room(project, project->start_room);
    bal_layout_set(bal_project_edit_layout(project, room->layout), 0, 0, 0);
    bal_project_edit_tile(project, tileset, 0)->shadow = ids[4];
    bal_project_edit_tile(project, tileset, 1)->shadow = ids[8];
    bal_list_append(&room->graphics, bal_graphic_new(bal_project_new_id(project), ids[6], (BalPoint){0, 0}));
    g_autoptr(BalLayout) cells = bal_layout_new(BAL_NO_ID, 2, 1);
    cells->cells[0] = 1;
    cells->cells[1] = 9;
    g_autoptr(BalBrush) stamp = bal_brush_new(bal_project_new_id(project), 1, cells);
    bal_tileset_put_brush(bal_project_edit_tileset(project, tileset), stamp);

    save_blank(fixture, 16, 8);
    assert_true(bal_import_tiles(project, tileset, fixture->path, fixture->notes, NULL));
    assert_int_equal(bal_list_length(first_tileset(project)->tiles), 10);
    assert_true(bal_value_equal(bal_tileset_get_stamp(first_tileset(project), 1), stamp));

    bal_list_remove(&bal_project_edit_tileset(project, tileset)->brushes, 0);
    assert_true(bal_import_tiles(project, tileset, fixture->path, fixture->notes, NULL));
    assert_int_equal(bal_list_length(first_tileset(project)->tiles), 9);

    bal_project_edit_tile(project, tileset, 1)->shadow = BAL_NO_ID;
    assert_true(bal_import_tiles(project, tileset, fixture->path, fixture->notes, NULL));
    assert_int_equal(bal_list_length(first_tileset(project)->tiles), 7);
    bal_value_unref(bal_test_save_and_load(project));

    bal_list_remove(&bal_project_edit_room(project, project->start_room)->graphics, 0);
    assert_true(bal_import_tiles(project, tileset, fixture->path, fixture->notes, NULL));
    assert_int_equal(bal_list_length(first_tileset(project)->tiles), 5);
}

#define FILE_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        FILE_TEST(a_picture_becomes_tiles_by_rows),
        FILE_TEST(importing_a_tileset_s_own_picture_changes_nothing),
        FILE_TEST(tiles_past_the_picture_stay_while_rooms_need_them),
        FILE_TEST(a_backdrop_is_padded_and_its_changed_cells_are_named),
        cmocka_unit_test(every_machine_has_a_starter_in_every_tile_size),
        FILE_TEST(nothing_is_left_referring_to_a_tile_past_the_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
