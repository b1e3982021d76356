/* Rooms in the 128K's banks. */
#include "bal-budget.h"
#include "bal-room-edits.h"
#include "bal-test-export.h"
#include "bal-test-projects.h"

enum { ROOM_BYTES = 32 * 24, ROOMS_IN_A_BANK = BAL_BANK_BYTES / ROOM_BYTES };

static BalRoom *edit_room(BalProject *draft, int number)
{
    return bal_project_edit_room(draft, bal_project_get_room(draft, number)->value.id);
}

/* Each room is the one before it with `changes` cells painted anew. */
static BalProject *new_game(BalPlayArea area, int room_count, int changes, const char *encoding)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    BalProject *project = bal_test_plain_project(area, 16, room_count);
    project->machine = bal_machine_find("zx128", NULL);
    project->techniques = bal_techniques_default(project->machine);
    bal_text_set(&bal_project_edit_settings(project)->encoding, encoding);
    BalCell cells[ROOM_BYTES] = {0};
    for (int number = 0; number < room_count; number++) {
        for (int i = 0; i < (number ? changes : 100); i++) {
            int cell = g_rand_int_range(rand, 0, area.width * area.height);
            cells[cell] = (BalCell)g_rand_int_range(rand, 0, 16);
        }
        memcpy(bal_project_edit_layout(project, bal_project_get_room(project, number)->layout)->cells, cells,
               sizeof(BalCell) * area.width * area.height);
    }
    return project;
}

static BalPlan *check_unpacking(const BalProject *project)
{
    BalPlan *plan = NULL;
    g_autoptr(BalCpu) cpu = bal_cpu_new_for_game_with(project, &plan);
    const BalBudget *budget = bal_plan_get_budget(plan);
    for (int number = 0; number < budget->room_count; number++) {
        bal_cpu_page(cpu, number % 32);
        int tstates = bal_cpu_unpack_room(cpu, number);
        assert_in_range(budget->rooms[number].unpack_tstates, tstates, tstates * 1.05);
        const BalLayout *layout = bal_project_get_layout(project, bal_project_get_room(project, number));
        for (int cell = 0; cell < layout->width * layout->height; cell++)
            assert_int_equal(cpu->memory[BAL_CPU_BUFFER + cell], (guint8)layout->cells[cell]);
    }
    return plan;
}

static void test_uncontended_banks_fill_first_and_pins_are_kept(void **state)
{
    g_autoptr(BalProject) project = new_game((BalPlayArea){8, 32, 24, 0, 0}, 2 * ROOMS_IN_A_BANK + 3, 9, "raw");
    edit_room(project, 5)->bank = 7;
    g_autoptr(BalPlan) plan = check_unpacking(project);
    const BalBudget *budget = bal_plan_get_budget(plan);
    const int rooms[BAL_BANK_COUNT] = {[4] = ROOMS_IN_A_BANK, [6] = ROOMS_IN_A_BANK, [1] = 2, [7] = 1};
    for (int bank = 0; bank < BAL_BANK_COUNT; bank++)
        assert_int_equal(budget->banks[bank], rooms[bank] * ROOM_BYTES);
    assert_int_equal(budget->rooms[5].bank, 7);
}

static void test_what_no_bank_holds_stays_in_main_memory(void **state)
{
    g_autoptr(BalProject) project = new_game((BalPlayArea){8, 32, 24, 0, 0}, ROOMS_IN_A_BANK + 2, 9, "raw");
    project->techniques.banks = 1 << 3 | 1 << 7;
    project->techniques.stage = BAL_STAGE_SHADOW_SCREEN;
    edit_room(project, 1)->bank = 7;
    g_autoptr(BalPlan) plan = check_unpacking(project);
    assert_string_equal(bal_plan_get_notes(plan)[0], "Room 1 is pinned to bank 7, where the shadow screen lies.");
    assert_string_equal(bal_plan_get_notes(plan)[1], "The banks are full, so 2 rooms stay in main memory.");
    assert_int_equal(bal_plan_get_budget(plan)->banks[7], 0);
}

static void count_call(BalCpu *cpu, gpointer calls)
{
    ++*(int *)calls;
}

/* The longest chain under the deepest routine must still keep to the stack that it is lent. */
static void check_longest_chain(BalProject *draft, int links)
{
    draft->techniques.slides = TRUE;
    g_autoptr(BalCpu) cpu = bal_cpu_new_for_game(draft);
    bal_cpu_unpack_room(cpu, 0);
    bal_cpu_lend(cpu, BAL_CPU_SCREEN, BAL_CPU_SCREEN_BYTES);
    bal_cpu_lend(cpu, BAL_CPU_WINDOW, BAL_BANK_BYTES);
    cpu->on_watch = count_call;
    cpu->watched = bal_cpu_symbol(cpu, "bal_unpack_room");
    int most_calls = 0;
    for (int number = 0; number < bal_project_count_rooms(draft); number++) {
        int calls = 0;
        cpu->watch_data = &calls;
        bal_cpu_call_with(cpu, "bal_slide_to_room", &(BalRegisters){.hl = number});
        most_calls = MAX(most_calls, calls);
    }
    assert_int_equal(most_calls, links + 1);
}

static void test_a_chain_of_rooms_may_cross_banks(void **state)
{
    g_autoptr(BalProject) project = new_game((BalPlayArea){8, 8, 6, 0, 0}, 24, 8, "chained");
    project->techniques.banks = 0;
    check_longest_chain(project, 8);

    for (int number = 0; number < bal_project_count_rooms(project); number++)
        edit_room(project, number)->bank = (const int[]){0, 1, 3}[number % 3];
    project->techniques.stage = BAL_STAGE_SHADOW_SCREEN;
    check_longest_chain(project, 3);
    bal_plan_unref(check_unpacking(project));
}

static void test_every_encoding_unpacks_from_a_bank(void **state)
{
    g_autoptr(BalProject) project = new_game((BalPlayArea){16, 12, 10, 0, 0}, BAL_MAX_ENCODINGS, 30, "raw");
    for (int number = 0; bal_export_get_encoding_name(number); number++)
        bal_text_set(&edit_room(project, number)->encoding, bal_export_get_encoding_name(number));
    bal_project_set_room_layout(project, edit_room(project, BAL_MAX_ENCODINGS - 1)->value.id,
                                bal_project_get_room(project, BAL_MAX_ENCODINGS - 2)->layout);
    g_autoptr(BalPlan) plan = check_unpacking(project);
    assert_int_equal(bal_plan_get_budget(plan)->rooms[BAL_MAX_ENCODINGS - 1].bank, 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_uncontended_banks_fill_first_and_pins_are_kept),
        cmocka_unit_test(test_what_no_bank_holds_stays_in_main_memory),
        cmocka_unit_test(test_a_chain_of_rooms_may_cross_banks),
        cmocka_unit_test(test_every_encoding_unpacks_from_a_bank),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
