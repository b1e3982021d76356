#include "bal-area-edits.h"
#include "bal-error.h"
#include "bal-room-edits.h"
#include "bal-test-projects.h"
#include "bal-test.h"
#include "bal-world.h"

static BalProject *new_row_of_rooms(int count)
{
    return bal_test_plain_project((BalPlayArea){16, 4, 3, 0, 0}, 8, count);
}

static BalRoom *room_at(BalProject *draft, int number)
{
    return bal_list_edit(&draft->rooms, number);
}

static BalLayout *layout_of(BalProject *draft, int number)
{
    return bal_project_edit_layout(draft, room_at(draft, number)->layout);
}

static void exits_follow_the_grid_unless_they_are_set(void **state)
{
    g_autoptr(BalProject) project = new_row_of_rooms(3);
    room_at(project, 1)->exits[BAL_LEFT] = BAL_EXIT_CLOSED;
    room_at(project, 2)->exits[BAL_UP] = room_at(project, 0)->value.id;
    g_autoptr(BalWorld) world = bal_world_new(project);

    assert_int_equal(bal_world_exit(world, 0, BAL_RIGHT), 1);
    assert_int_equal(bal_world_exit(world, 0, BAL_LEFT), BAL_NO_ROOM);
    assert_int_equal(bal_world_exit(world, 1, BAL_LEFT), BAL_NO_ROOM);
    assert_int_equal(bal_world_neighbour(world, 1, BAL_LEFT), 0);
    assert_int_equal(bal_world_exit(world, 2, BAL_UP), 0);
    assert_int_equal(bal_world_exit(world, 0, BAL_DOWN), BAL_NO_ROOM);
}

static void the_grid_does_not_wrap_at_its_far_corners(void **state)
{
    g_autoptr(BalProject) project = new_row_of_rooms(2);
    room_at(project, 0)->place = (BalPoint){BAL_MAX_WORLD_PLACE, -2};
    room_at(project, 1)->place = (BalPoint){-BAL_MAX_WORLD_PLACE, -1};
    g_autoptr(BalWorld) world = bal_world_new(project);

    assert_int_equal(bal_world_neighbour(world, 0, BAL_RIGHT), BAL_NO_ROOM);
    BalRect bounds = bal_world_get_bounds(world);
    assert_memory_equal(&bounds, (&(BalRect){-BAL_MAX_WORLD_PLACE, -2, 2 * BAL_MAX_WORLD_PLACE + 1, 2}), sizeof bounds);
    BalPoint place = bal_world_find_free_place(project, room_at(project, 0)->place);
    assert_true(bal_point_equal(place, (BalPoint){BAL_MAX_WORLD_PLACE, -1}));
}

static void a_duplicate_goes_last_at_the_nearest_gap_with_cells_of_its_own(void **state)
{
    g_autoptr(BalProject) project = new_row_of_rooms(3);
    layout_of(project, 1)->cells[5] = 4;
    room_at(project, 1)->exits[BAL_UP] = BAL_EXIT_CLOSED;
    const BalRoom *copy = bal_project_duplicate_room(project, room_at(project, 1)->value.id, NULL);

    assert_ptr_equal(copy, bal_project_get_room(project, 3));
    assert_true(bal_point_equal(copy->place, (BalPoint){1, 1}));
    assert_int_equal(copy->exits[BAL_UP], BAL_EXIT_FOLLOWS_GRID);
    layout_of(project, 1)->cells[5] = 2;
    assert_int_equal(layout_of(project, 3)->cells[5], 4);
}

static void removing_a_room_closes_exits_to_it_and_hands_on_the_start(void **state)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(BalProject) project = new_row_of_rooms(2);
    room_at(project, 1)->exits[BAL_DOWN] = project->start_room;
    assert_true(bal_project_remove_room(project, project->start_room, NULL));

    assert_int_equal(room_at(project, 0)->exits[BAL_DOWN], BAL_EXIT_CLOSED);
    assert_int_equal(project->start_room, room_at(project, 0)->value.id);
    assert_int_equal(bal_list_length(project->layouts), 1);
    assert_false(bal_project_remove_room(project, project->start_room, &error));
    assert_true(g_error_matches(error, BAL_ERROR, BAL_ERROR_LIMIT));
}

static void a_layout_lasts_as_long_as_a_room_shows_it(void **state)
{
    g_autoptr(BalProject) project = new_row_of_rooms(3);
    BalId shared = room_at(project, 0)->layout;
    bal_project_set_room_layout(project, room_at(project, 1)->value.id, shared);
    assert_int_equal(bal_list_length(project->layouts), 2);
    bal_project_remove_room(project, room_at(project, 0)->value.id, NULL);
    assert_non_null(bal_list_find(project->layouts, shared));
    bal_project_remove_room(project, room_at(project, 0)->value.id, NULL);
    assert_null(bal_list_find(project->layouts, shared));
}

static void a_new_room_size_cuts_what_it_said_it_would(void **state)
{
    g_autoptr(BalProject) project = new_row_of_rooms(1);
    for (int i = 1; i < 12; i++)
        layout_of(project, 0)->cells[i] = (BalCell)i;
    const BalPlayArea area = {16, 2, 4, 3, 1};
    const BalPoint offset = {-1, 1};
    const BalCell expected[] = {-1, -1, 1, 2, 5, 6, 9, 10};

    assert_int_equal(bal_layout_count_cut(layout_of(project, 0), &area, offset), 5);
    assert_true(bal_project_set_play_area(project, &area, offset, NULL));
    assert_memory_equal(layout_of(project, 0)->cells, expected, sizeof expected);
    assert_false(bal_project_set_play_area(project, &(BalPlayArea){16, 16, 4, 1, 0}, offset, NULL));
    assert_memory_equal(&project->area, &area, sizeof area);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(exits_follow_the_grid_unless_they_are_set),
        cmocka_unit_test(the_grid_does_not_wrap_at_its_far_corners),
        cmocka_unit_test(a_duplicate_goes_last_at_the_nearest_gap_with_cells_of_its_own),
        cmocka_unit_test(removing_a_room_closes_exits_to_it_and_hands_on_the_start),
        cmocka_unit_test(a_layout_lasts_as_long_as_a_room_shows_it),
        cmocka_unit_test(a_new_room_size_cuts_what_it_said_it_would),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
