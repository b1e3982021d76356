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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_record_holds_the_chosen_fields),
        cmocka_unit_test(test_separate_tables_widen_past_255_rooms),
        cmocka_unit_test(test_fields_that_are_left_out_cost_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
