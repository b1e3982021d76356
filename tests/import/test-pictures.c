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
