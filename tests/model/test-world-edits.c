#include "bal-cast-edits.h"
#include "bal-fields.h"
#include "bal-room-edits.h"
#include "bal-test-projects.h"
#include "bal-test.h"
#include "bal-world-edits.h"
#include "bal-world.h"

static BalProject *new_row_of_rooms(int count)
{
    return bal_test_plain_project((BalPlayArea){16, 4, 3, 0, 0}, 2, count);
}

static const BalRoom *room_at(const BalProject *project, int number)
{
    return bal_project_get_room(project, number);
}

static BalId id_at(const BalProject *project, int number)
{
    return room_at(project, number)->value.id;
}

static GArray *list_rooms(const BalProject *project, guint32 bits)
{
    GArray *rooms = g_array_new(FALSE, FALSE, sizeof(BalId));
    for (int number = 0; number < bal_project_count_rooms(project); number++)
        if (bits >> number & 1)
            g_array_append_vals(rooms, &room_at(project, number)->value.id, 1);
    return rooms;
}

static void assert_columns(const BalProject *project, const char *columns)
{
    assert_int_equal(bal_project_count_rooms(project), strlen(columns));
    for (int number = 0; columns[number]; number++)
        assert_int_equal(room_at(project, number)->place.x, columns[number] - '0');
}

static void a_moved_group_keeps_its_shape_and_no_two_rooms_share_a_place(void **state)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(BalProject) project = new_row_of_rooms(20);
    for (int round = 0; round < 200; round++) {
        guint32 bits = g_rand_int(rand);
        BalPoint offset = {g_rand_int_range(rand, -2, 3), g_rand_int_range(rand, -1, 2)};
        g_autoptr(BalProject) before = bal_value_copy(project);
        g_autoptr(GArray) rooms = list_rooms(project, bits);
        assert_true(bal_project_shift_rooms(project, rooms, offset, NULL));
        g_autoptr(BalWorld) world = bal_world_new(project);
        for (int number = 0; number < 20; number++) {
            BalPoint old = room_at(before, number)->place;
            assert_int_equal(bal_world_room_at(world, room_at(project, number)->place), number);
            if (bits >> number & 1)
                assert_int_equal(bal_world_room_at(world, (BalPoint){old.x + offset.x, old.y + offset.y}), number);
        }
    }
}

static void copies_lead_and_refer_to_each_other(void **state)
{
    g_autoptr(BalProject) project = new_row_of_rooms(4);
    BalId type = bal_project_add_object_type(project, "door", NULL)->value.id;
    bal_project_edit_object_type(project, type)->role = BAL_ROLE_DOOR;
    BalId field = bal_project_add_field(project, type, "twin", NULL)->value.id;
    bal_project_set_field_kind(project, type, field, BAL_FIELD_OBJECT);
    int twin = (int)bal_project_add_object(project, id_at(project, 2), type, (BalPoint){0, 0}, NULL)->value.id;
    bal_project_edit_object(project, id_at(project, 2), twin)->leads_to = id_at(project, 3);
    BalObject *door = bal_project_add_object(project, id_at(project, 0), type, (BalPoint){0, 0}, NULL);
    door->leads_to = id_at(project, 2);
    bal_list_replace(&bal_project_edit_room(project, id_at(project, 0))->objects, 0,
                     bal_object_with_value(door, field, &twin));
    bal_project_set_exit(project, id_at(project, 0), BAL_UP, id_at(project, 2));
    bal_project_set_exit(project, id_at(project, 0), BAL_RIGHT, BAL_EXIT_CLOSED);
    bal_project_set_exit(project, id_at(project, 1), BAL_DOWN, id_at(project, 3));
    bal_project_set_room_layout(project, id_at(project, 1), room_at(project, 0)->layout);

    g_autoptr(GArray) rooms = list_rooms(project, 7);
    assert_null(bal_project_copy_rooms(project, rooms, (BalPoint){3, 0}, FALSE, NULL));
    g_autoptr(GArray) copies =
        bal_project_copy_rooms(project, rooms, bal_project_find_offset_for_copy(project, rooms), FALSE, NULL);
    assert_columns(project, "0123456");
    assert_int_equal(g_array_index(copies, BalId, 2), id_at(project, 6));
    assert_int_equal(room_at(project, 4)->exits[BAL_UP], id_at(project, 6));
    assert_int_equal(room_at(project, 4)->exits[BAL_RIGHT], BAL_EXIT_CLOSED);
    assert_int_equal(room_at(project, 5)->exits[BAL_DOWN], BAL_EXIT_FOLLOWS_GRID);
    assert_int_equal(room_at(project, 5)->layout, room_at(project, 4)->layout);
    assert_int_not_equal(room_at(project, 4)->layout, room_at(project, 0)->layout);
    assert_int_equal(bal_list_length(project->layouts), 5);

    const BalObject *first = bal_list_at(BalObject, room_at(project, 4)->objects, 0);
    const BalObject *second = bal_list_at(BalObject, room_at(project, 6)->objects, 0);
    assert_int_equal(first->leads_to, id_at(project, 6));
    assert_int_equal(first->values[0].value, second->value.id);
    assert_int_equal(second->leads_to, id_at(project, 3));
    assert_int_equal(bal_list_at(BalObject, room_at(project, 0)->objects, 0)->values[0].value, twin);
}

static void lines_open_and_close_the_world(void **state)
{
    g_autoptr(BalProject) project = new_row_of_rooms(4);
    assert_true(bal_project_insert_line(project, (BalWorldLine){FALSE, 2}, NULL));
    assert_columns(project, "0134");
    assert_true(bal_project_remove_line(project, (BalWorldLine){FALSE, 1}, NULL));
    assert_columns(project, "023");
    assert_true(bal_project_remove_line(project, (BalWorldLine){FALSE, 1}, NULL));
    assert_columns(project, "012");
    assert_false(bal_project_remove_line(project, (BalWorldLine){TRUE, 0}, NULL));

    bal_project_move_room(project, id_at(project, 2), (BalPoint){2, BAL_MAX_WORLD_PLACE});
    assert_false(bal_project_insert_line(project, (BalWorldLine){TRUE, 0}, NULL));
    assert_int_equal(room_at(project, 0)->place.y, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_moved_group_keeps_its_shape_and_no_two_rooms_share_a_place),
        cmocka_unit_test(copies_lead_and_refer_to_each_other),
        cmocka_unit_test(lines_open_and_close_the_world),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
