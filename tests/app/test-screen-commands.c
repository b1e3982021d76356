#include "bal-screen-commands.h"
#include "bal-screen-edits.h"
#include "bal-test-projects.h"
#include "bal-test.h"

#define assert_cells(cells, ...) assert_true(bal_rect_equal(cells, (BalRect){__VA_ARGS__}))

/* Rooms of 20x16 character cells in a panel that has one pixel set, in its last cell. */
static BalEditor *new_editor(void)
{
    g_autoptr(BalProject) project = bal_test_plain_project((BalPlayArea){16, 10, 8, 0, 0}, 1, 1);
    g_autoptr(BalPicture) picture = bal_picture_new(project->machine, 32, 24);
    bal_picture_set_pixel(picture, 255, 191, 1);
    bal_project_add_screen(project, "Panel", picture, NULL)->role = BAL_SCREEN_PANEL;
    g_autoptr(BalDocument) document = bal_document_new(project, "game");
    return bal_editor_new(document);
}

static void drag(BalEditor *editor, BalPoint from, BalPoint through, BalPoint to)
{
    g_auto(BalGrip) grip = bal_grip_take_at(editor, from);
    bal_grip_drag(&grip, editor, through);
    bal_grip_drag(&grip, editor, to);
}

static void the_play_area_is_dragged_within_the_display_in_one_undo_step(void **state)
{
    g_autoptr(BalEditor) editor = new_editor();
    drag(editor, (BalPoint){50, 50}, (BalPoint){60, 60}, (BalPoint){900, 66});
    assert_cells(bal_play_area_get_rect(&bal_editor_get_project(editor)->area), 12, 2, 20, 16);
    bal_editor_undo(editor);
    assert_cells(bal_play_area_get_rect(&bal_editor_get_project(editor)->area), 0, 0, 20, 16);
}

static void a_place_begins_clear_of_the_rest_and_is_moved_and_resized(void **state)
{
    g_autoptr(BalEditor) editor = new_editor();
    bal_add_place(editor);
    bal_add_place(editor);
    assert_cells(bal_get_chosen_place(editor)->cells, 20, 1, 8, 1);
    drag(editor, (BalPoint){170, 12}, (BalPoint){0, 0}, (BalPoint){26, 172});
    assert_cells(bal_get_chosen_place(editor)->cells, 2, 21, 8, 1);
    drag(editor, (BalPoint){16, 175}, (BalPoint){0, 0}, (BalPoint){500, 500});
    assert_cells(bal_get_chosen_place(editor)->cells, 9, 21, 1, 3);
    bal_delete_place(editor);
    assert_cells(bal_get_chosen_place(editor)->cells, 20, 0, 8, 1);
}

static void a_screen_is_cut_where_it_stands_and_moves_with_its_places(void **state)
{
    g_autoptr(BalEditor) editor = new_editor();
    drag(editor, (BalPoint){255, 150}, (BalPoint){100, 150}, (BalPoint){255, 150});
    drag(editor, (BalPoint){200, 0}, (BalPoint){200, 80}, (BalPoint){200, 160});
    assert_cells(bal_screen_art_get_rect(bal_get_chosen_screen(editor)), 0, 20, 32, 4);
    assert_int_equal(bal_picture_get_pixel(bal_get_chosen_screen(editor)->picture, 255, 31), 1);

    bal_add_place(editor);
    drag(editor, (BalPoint){200, 180}, (BalPoint){0, 0}, (BalPoint){200, 156});
    assert_cells(bal_screen_art_get_rect(bal_get_chosen_screen(editor)), 0, 17, 32, 4);
    assert_cells(bal_get_chosen_place(editor)->cells, 0, 17, 8, 1);
}

static void a_grip_on_what_an_undo_took_away_does_nothing(void **state)
{
    g_autoptr(BalEditor) editor = new_editor();
    bal_add_place(editor);
    g_auto(BalGrip) grip = bal_grip_take(editor, BAL_GRIP_PLACE);
    bal_editor_undo(editor);
    bal_grip_move(&grip, editor, (BalPoint){1, 1});
    assert_null(bal_get_chosen_place(editor));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_play_area_is_dragged_within_the_display_in_one_undo_step),
        cmocka_unit_test(a_place_begins_clear_of_the_rest_and_is_moved_and_resized),
        cmocka_unit_test(a_screen_is_cut_where_it_stands_and_moves_with_its_places),
        cmocka_unit_test(a_grip_on_what_an_undo_took_away_does_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
