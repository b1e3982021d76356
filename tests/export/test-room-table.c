/* The forms of the room table. */
#include "bal-test-export.h"
#include "bal-test-projects.h"

/* Rooms in a row; the second has a title. */
static BalCpu *export_with(BalTechniques techniques, int room_count)
{
    g_autoptr(BalProject) project = bal_test_plain_project((BalPlayArea){8, 2, 2, 0, 0}, 1, room_count);
    BalRoom *second = bal_project_edit_room(project, bal_project_get_room(project, 1)->value.id);
    bal_text_set(&second->title, "Well");
    bal_project_edit_layout(project, second->layout)->cells[0] = 0;
    project->techniques = techniques;
    return bal_cpu_new_for_game(project);
}

static void test_a_record_holds_the_chosen_fields(void **state)
{
    g_autoptr(BalCpu) cpu = export_with((BalTechniques){.in_records = TRUE,
                                                        .exits = BAL_EXITS_TWO,
                                                        .with_titles = TRUE,
                                                        .with_addresses = TRUE,
                                                        .with_places = TRUE},
                                        3);
    assert_int_equal(bal_cpu_symbol(cpu, "BAL_ROOM_RECORD_BYTES"), 8);
    int record = bal_cpu_symbol(cpu, "bal_room_records") + 8;
    assert_int_equal(bal_cpu_read_word(cpu, record), bal_cpu_symbol(cpu, "bal_room_001"));
    assert_string_equal((char *)cpu->memory + bal_cpu_read_word(cpu, record + 2), "Well");
    assert_memory_equal(cpu->memory + record + 4, ((guint8[]){0, 2, 1, 0}), 4);
    assert_int_equal(bal_cpu_symbol(cpu, "BAL_ROOM_RECORD_PLACE"), 6);
    assert_int_equal(bal_cpu_symbol(cpu, "bal_exits") + bal_cpu_symbol(cpu, "BAL_EXITS_STRIDE"), record + 4);
}

static void test_separate_tables_widen_past_255_rooms(void **state)
{
    g_autoptr(BalCpu) cpu = export_with((BalTechniques){.exits = BAL_EXITS_TWO, .with_places = TRUE}, 300);
    assert_memory_equal(cpu->memory + bal_cpu_symbol(cpu, "bal_exits") + 299 * 4, ((guint8[]){42, 1, 255, 255}), 4);
    assert_memory_equal(cpu->memory + bal_cpu_symbol(cpu, "bal_room_places") + 299 * 4, ((guint8[]){43, 1, 0, 0}), 4);
    assert_false(g_hash_table_contains(cpu->symbols, "bal_titles"));
}

static void test_fields_that_are_left_out_cost_nothing(void **state)
{
    g_autoptr(BalCpu) with_exits = export_with((BalTechniques){0}, 3);
    g_autoptr(BalCpu) bare = export_with((BalTechniques){.exits = BAL_EXITS_NONE}, 3);
    assert_int_equal(g_bytes_get_size(with_exits->code) - g_bytes_get_size(bare->code), 3 * 4);
}

/* Returns whether the export has a grid. Takes the project. */
static gboolean check_found_exits(BalProject *draft)
{
    g_autoptr(BalProject) project = draft;
    bal_project_edit_settings(project)->packs_all = TRUE;
    bal_text_set(&bal_project_edit_settings(project)->encoding, "raw");
    g_autoptr(BalCpu) cpu = bal_cpu_new_for_game(project);
    g_autoptr(BalWorld) world = bal_world_new(project);
    assert_false(g_hash_table_contains(cpu->symbols, "bal_exits"));
    for (int room = 0; room < bal_project_count_rooms(project); room++)
        for (int direction = 0; direction < bal_techniques_count_exits(&project->techniques); direction++) {
            BalRegisters registers = {.a = direction, .hl = room};
            bal_cpu_call_with(cpu, "bal_find_exit", &registers);
            assert_int_equal(registers.carry ? -1 : registers.hl, bal_world_exit(world, room, direction));
        }
    return g_hash_table_contains(cpu->symbols, "bal_room_grid");
}

static void test_exits_are_found_with_everything_packed(void **state)
{
    enum { SEEDS = 24 };
    int grids = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        int count = g_rand_int_range(rand, 1, 130);
        int width = g_rand_int_range(rand, 1, 20);
        BalProject *project = bal_test_plain_project((BalPlayArea){8, 2, 2, 0, 0}, 1, count);
        project->techniques.exits = seed % 4 ? project->techniques.exits : BAL_EXITS_TWO;
        for (int room = 0, cell = 0; room < count; room++, cell += 1 + (g_rand_int_range(rand, 0, 3) == 0))
            bal_list_edit_at(BalRoom, &project->rooms, room)->place = (BalPoint){cell % width - 3, cell / width - 2};
        if (seed % 5 == 0)
            bal_list_edit_at(BalRoom, &project->rooms, count / 2)->exits[BAL_LEFT] = project->start_room;
        grids += check_found_exits(project);
    }
    assert_in_range(grids, SEEDS / 3, SEEDS - 3);
    assert_false(check_found_exits(bal_test_plain_project((BalPlayArea){8, 2, 2, 0, 0}, 1, 300)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_record_holds_the_chosen_fields),
        cmocka_unit_test(test_separate_tables_widen_past_255_rooms),
        cmocka_unit_test(test_fields_that_are_left_out_cost_nothing),
        cmocka_unit_test(test_exits_are_found_with_everything_packed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
