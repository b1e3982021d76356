/* Large graphics, overrides and shadows: their tools, and what they do to the picture. */
#include "bal-render.h"
#include "bal-test-projects.h"
#include "bal-test.h"
#include "bal-tile-edits.h"
#include "bal-tile-usage.h"
#include "bal-tool.h"
#include "bal-touch.h"

enum { SHIFT = 1, CONTROL = 2, WALL = 0, FLOOR = 1, DARK_FLOOR = 2, BRIGHT = 0x40 };

/* A bright floor of 3x3 tiles, with a wall in the middle. */
static BalProject *new_yard(void)
{
    BalProject *project = bal_test_plain_project((BalPlayArea){16, 3, 3, 0, 0}, 3, 1);
    const BalRoom *room = bal_project_get_room(project, 0);
    for (int number = 0; number < 3; number++) {
        BalTile *tile = bal_project_edit_tile(project, room->tileset, number);
        BalPicture *picture = bal_value_edit(&tile->picture);
        tile->properties = number == WALL;
        for (int cell = 0; cell < 4; cell++)
            picture->bytes[bal_picture_pixel_bytes(picture) + cell] = BRIGHT | number << 3 | cell;
    }
    BalLayout *layout = bal_project_edit_layout(project, room->layout);
    for (int cell = 0; cell < 9; cell++)
        layout->cells[cell] = cell == 4 ? WALL : FLOOR;
    return project;
}

static int attribute_at(const BalProject *project, int column, int row)
{
    g_autoptr(BalScreen) screen = bal_render_room(project, bal_project_get_room(project, 0));
    return screen->memory[6144 + row * 32 + column];
}

static void shadows_fall_right_of_and_below_a_wall(void **state)
{
    /* A tile's top right is shaded from above, its bottom left from the left, and its top left from between. */
    const char *const shaded[] = {"......", "......", "......", "....#.", "...##.", "......"};
    g_autoptr(BalProject) project = new_yard();
    project->techniques.casts_shadows = TRUE;
    for (int i = 0; i < 36; i++)
        assert_int_equal(!(attribute_at(project, i % 6, i / 6) & BRIGHT), shaded[i / 6][i % 6] == '#');

    const BalTileset *tileset = bal_list_at(BalTileset, project->tilesets, 0);
    BalId dark = bal_tileset_get_tile(tileset, DARK_FLOOR)->value.id;
    assert_false(bal_room_uses(project, bal_project_get_room(project, 0), dark));
    bal_project_edit_tile(project, tileset->value.id, FLOOR)->shadow = dark;
    assert_true(bal_room_uses(project, bal_project_get_room(project, 0), dark));
    assert_int_equal(attribute_at(project, 4, 3), BRIGHT | DARK_FLOOR << 3 | 2);
    assert_int_equal(attribute_at(project, 3, 4), BRIGHT | DARK_FLOOR << 3 | 1);
}

static BalStroke open_yard(void)
{
    g_autoptr(BalProject) project = new_yard();
    g_autoptr(BalDocument) document = bal_document_new(project, "");
    return (BalStroke){.editor = bal_editor_new(document)};
}

/* The points are character cells. */
static void drag(BalStroke *stroke, const BalTool *tool, int keys, BalPoint from, BalPoint to)
{
    bal_stroke_hold_keys(stroke, keys & SHIFT, keys & CONTROL);
    bal_stroke_move_finely(stroke, from);
    bal_stroke_press(stroke, tool, stroke->cell);
    bal_stroke_move_finely(stroke, to);
    bal_stroke_release(stroke);
}

static int count_graphics(const BalStroke *stroke)
{
    return bal_list_length(bal_editor_get_room(stroke->editor)->graphics);
}

static void graphics_are_placed_moved_stacked_and_removed(void **state)
{
    g_auto(BalStroke) stroke = open_yard();
    g_autoptr(BalEditor) editor = stroke.editor;
    bal_editor_set_tile_number(editor, DARK_FLOOR);
    drag(&stroke, &bal_graphic_tool, 0, (BalPoint){2, 2}, (BalPoint){2, 2});
    assert_int_equal(attribute_at(bal_editor_get_project(editor), 1, 1), BRIGHT | DARK_FLOOR << 3);

    drag(&stroke, &bal_graphic_tool, 0, (BalPoint){2, 2}, (BalPoint){3, 2});
    assert_int_equal(count_graphics(&stroke), 1);
    assert_int_equal(attribute_at(bal_editor_get_project(editor), 2, 1), BRIGHT | DARK_FLOOR << 3);

    drag(&stroke, &bal_graphic_tool, SHIFT, (BalPoint){3, 2}, (BalPoint){3, 2});
    assert_int_equal(count_graphics(&stroke), 2);
    drag(&stroke, &bal_graphic_tool, CONTROL, (BalPoint){3, 2}, (BalPoint){3, 2});
    drag(&stroke, &bal_graphic_tool, 0, (BalPoint){3, 2}, (BalPoint){9, 2});
    assert_int_equal(count_graphics(&stroke), 0);
    bal_editor_undo(editor);
    assert_int_equal(count_graphics(&stroke), 1);
}

static void a_secret_passage_is_opened_and_closed(void **state)
{
    g_auto(BalStroke) stroke = open_yard();
    g_autoptr(BalEditor) editor = stroke.editor;
    const BalRect wall = {16, 16, 16, 16};
    drag(&stroke, &bal_override_tool, 0, (BalPoint){2, 2}, (BalPoint){9, 2});
    assert_int_equal(bal_properties_in_box(bal_editor_get_project(editor), 0, wall), 0);
    drag(&stroke, &bal_override_tool, CONTROL, (BalPoint){4, 2}, (BalPoint){2, 2});
    assert_int_equal(bal_properties_in_box(bal_editor_get_project(editor), 0, wall), 1);
    assert_null(bal_editor_get_room(editor)->overrides);
}

static void a_graphic_outlives_its_tile(void **state)
{
    g_autoptr(BalProject) project = new_yard();
    const BalTileset *tileset = bal_list_at(BalTileset, project->tilesets, 0);
    BalId dark = bal_tileset_get_tile(tileset, DARK_FLOOR)->value.id;
    bal_list_append(&bal_list_edit_at(BalRoom, &project->rooms, 0)->graphics,
                    bal_graphic_new(bal_project_new_id(project), dark, (BalPoint){-1, -1}));
    bal_project_drop_tiles(project, tileset->value.id, (const BalCell[]){WALL, FLOOR, BAL_CELL_EMPTY});
    assert_int_equal(attribute_at(project, 0, 0), BRIGHT | DARK_FLOOR << 3 | 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shadows_fall_right_of_and_below_a_wall),
        cmocka_unit_test(graphics_are_placed_moved_stacked_and_removed),
        cmocka_unit_test(a_secret_passage_is_opened_and_closed),
        cmocka_unit_test(a_graphic_outlives_its_tile),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
