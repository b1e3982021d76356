#include "bal-brush.h"
#include "bal-png.h"
#include "bal-test-projects.h"
#include "bal-test.h"
#include "bal-tile-edits.h"
#include "bal-tile-link.h"

#include <gio/gio.h>
#include <string.h>

static BalId set_of(const BalProject *project)
{
    return bal_project_get_room(project, 0)->tileset;
}

/* Each digit is a square of 8x8, with that many white pixels at its top left. */
static gboolean read_sheet(BalProject *draft, int columns, const char *digits, GError **error)
{
    int count = (int)strlen(digits);
    g_autoptr(BalImage) image = bal_image_new(columns * 8, count / columns * 8);
    for (int i = 0; i < image->width * image->height; i++) {
        BalPoint at = {i % image->width, i / image->width};
        gboolean lit = at.y % 8 == 0 && at.x % 8 < digits[at.y / 8 * columns + at.x / 8] - '0';
        image->pixels[i] = lit ? 0xffffffff : BAL_OPAQUE;
    }
    g_autoptr(GBytes) png = bal_png_encode(image);
    g_autoptr(BalTestFolder) folder = bal_test_folder_new();
    g_autofree char *path = g_build_filename(folder, "tiles.png", NULL);
    g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
    assert_true(g_file_set_contents(path, g_bytes_get_data(png, NULL), (gssize)g_bytes_get_size(png), NULL));
    return bal_tile_link_read(draft, set_of(draft), path, "tiles.png", notes, error);
}

static void assert_tiles(const BalProject *project, const char *expected)
{
    const BalTileset *tileset = bal_list_at(BalTileset, project->tilesets, 0);
    g_autoptr(GString) digits = g_string_new(NULL);
    for (int number = 0; number < bal_list_length(tileset->tiles); number++) {
        guint8 line = bal_tileset_get_tile(tileset, number)->picture->bytes[0];
        g_string_append_printf(digits, "%d", line ? 8 - g_bit_nth_lsf(line, -1) : 0);
    }
    assert_string_equal(digits->str, expected);
}

static BalProject *new_linked_project(void)
{
    BalProject *project = bal_test_plain_project((BalPlayArea){8, 2, 2, 0, 0}, 1, 1);
    bal_value_take(&bal_project_edit_tile(project, set_of(project), 0)->picture,
                   bal_picture_new(project->machine, 1, 1));
    assert_true(read_sheet(project, 2, "1234", NULL));
    return project;
}

static void tiles_follow_their_squares_after_reordering_saving_and_widening(void **state)
{
    g_autoptr(BalProject) project = new_linked_project();
    bal_project_move_tile(project, set_of(project), 3, 0);
    bal_project_remove_tile(project, set_of(project), 2, BAL_CELL_EMPTY, NULL);
    g_autoptr(BalProject) loaded = bal_test_save_and_load(project);
    g_autoptr(BalProject) draft = bal_value_copy(loaded);

    assert_true(read_sheet(draft, 2, "1234", NULL));
    assert_true(bal_value_equal(draft, loaded));
    assert_tiles(draft, "413");
    assert_true(read_sheet(draft, 3, "126357", NULL));
    assert_tiles(draft, "51367");
    assert_true(read_sheet(draft, 1, "2", NULL));
    assert_tiles(draft, "52367");
}

static void a_changed_square_keeps_its_properties_and_flash(void **state)
{
    g_autoptr(BalProject) project = new_linked_project();
    BalTile *tile = bal_project_edit_tile(project, set_of(project), 1);
    tile->properties = 9;
    ((BalPicture *)bal_value_edit(&tile->picture))->bytes[8] |= 0x80;
    assert_true(read_sheet(project, 2, "1634", NULL));

    tile = bal_project_edit_tile(project, set_of(project), 1);
    assert_tiles(project, "1634");
    assert_int_equal(tile->properties, 9);
    assert_int_equal(tile->picture->bytes[8], 0xc7);
}

static void a_smaller_picture_drops_no_tile_that_anything_uses(void **state)
{
    enum { STAMP, TERRAIN, PIN, SHADOW, BACKGROUND, NOTHING };
    for (int use = STAMP; use <= NOTHING; use++) {
        g_autoptr(BalProject) project = bal_test_plain_project((BalPlayArea){8, 2, 2, 0, 0}, 5, 1);
        BalId id = bal_project_edit_tile(project, set_of(project), 3)->value.id;
        g_autoptr(BalLayout) cells = bal_layout_new(BAL_NO_ID, BAL_TERRAIN_WIDTH, BAL_TERRAIN_HEIGHT);
        cells->cells[0] = use == STAMP || use == TERRAIN ? 3 : 0;
        g_autoptr(BalBrush) brush = bal_brush_new(bal_project_new_id(project), use == STAMP, cells);
        bal_tileset_put_brush(bal_project_edit_tileset(project, set_of(project)), brush);
        bal_project_edit_tile(project, set_of(project), 3)->pinned = use == PIN;
        bal_project_edit_tile(project, set_of(project), 1)->shadow = use == SHADOW ? id : BAL_NO_ID;
        if (use == BACKGROUND)
            bal_list_edit_at(BalRoom, &project->rooms, 0)->background =
                (BalBackground){.kind = BAL_BACKGROUND_TILE, .source = id};

        assert_true(read_sheet(project, 2, "12", NULL));
        assert_int_equal(bal_list_length(bal_project_edit_tileset(project, set_of(project))->tiles),
                         use == NOTHING ? 2 : 4);
    }
}

static void only_plain_paths_under_the_folder_stay_inside(void **state)
{
    static const char *const outside[] = {"",       "../a.png", "art/../../a.png", "art\\..\\..\\a.png",
                                          "/a.png", "C:a.png",  "out/a.png",       "detour"};
    g_autoptr(BalTestFolder) folder = bal_test_folder_new();
    g_autoptr(GFile) link = g_file_new_build_filename(folder, "out", NULL);
    assert_true(g_file_make_symbolic_link(link, "../elsewhere", NULL, NULL));
    g_autoptr(GFile) inner_link = g_file_new_build_filename(folder, "in", NULL);
    assert_true(g_file_make_symbolic_link(inner_link, "art/old", NULL, NULL));
    g_autoptr(GFile) detour = g_file_new_build_filename(folder, "detour", NULL);
    assert_true(g_file_make_symbolic_link(detour, "out/../a.png", NULL, NULL));

    assert_true(bal_tile_link_stays_inside(folder, "art/tiles..png"));
    assert_true(bal_tile_link_stays_inside(folder, "in/tiles.png"));
    for (gsize i = 0; i < G_N_ELEMENTS(outside); i++)
        assert_false(bal_tile_link_stays_inside(folder, outside[i]));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tiles_follow_their_squares_after_reordering_saving_and_widening),
        cmocka_unit_test(a_changed_square_keeps_its_properties_and_flash),
        cmocka_unit_test(a_smaller_picture_drops_no_tile_that_anything_uses),
        cmocka_unit_test(only_plain_paths_under_the_folder_stay_inside),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
