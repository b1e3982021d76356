/* Whole exports, assembled and run. */
#include "bal-budget.h"
#include "bal-render.h"
#include "bal-starter.h"
#include "bal-test-export.h"
#include "bal-test-projects.h"
#include "bal-test.h"

#include <string.h>

/* Every room is drawn over junk, so that both what is drawn and what is spared are checked. */
static void check_drawing(const BalProject *project)
{
    g_autoptr(BalPlan) plan = NULL;
    g_autoptr(BalCpu) cpu = bal_cpu_new_for_game_with(project, &plan);
    const BalBudget *budget = bal_plan_get_budget(plan);

    g_autoptr(BalScreen) screen = bal_screen_new(project->machine);
    for (int number = 0; number < budget->room_count; number++) {
        int tstates = bal_cpu_unpack_room(cpu, number);
        assert_in_range(budget->rooms[number].unpack_tstates, tstates, tstates * 1.05);

        bal_cpu_lend(cpu, BAL_CPU_BUFFER, bal_cpu_symbol(cpu, "BAL_ROOM_CELLS"));
        bal_cpu_lend(cpu, BAL_CPU_SCREEN, BAL_CPU_SCREEN_BYTES);
        memcpy(screen->memory, cpu->memory + BAL_CPU_SCREEN, BAL_CPU_SCREEN_BYTES);
        bal_draw_room(screen, project, bal_project_get_room(project, number));
        cpu->interrupts_off = number % 3 == 2;
        bal_cpu_call(cpu, "bal_draw_room", number);
        assert_memory_equal(cpu->memory + BAL_CPU_SCREEN, screen->memory, BAL_CPU_SCREEN_BYTES);
        assert_true(cpu->blind_tstates == 0 || cpu->interrupts_off || project->settings->draws_fast);
    }
}

static void check_both_speeds(BalProject *draft)
{
    for (int fast = FALSE; fast <= TRUE; fast++) {
        bal_project_edit_settings(draft)->draws_fast = fast;
        check_drawing(draft);
        /* One search is enough. */
        bal_text_set(&bal_project_edit_settings(draft)->encoding, "raw");
    }
}

static void test_fast_drawing_takes_three_fifths_of_the_course_s_time(void **state)
{
    enum { COURSE_TSTATES = 294136 };
    g_autoptr(BalProject) project = bal_test_plain_project((BalPlayArea){16, 16, 12, 0, 0}, 200, 2);
    BalLayout *full = bal_project_edit_layout(project, bal_project_get_room(project, 0)->layout);
    for (int cell = 0; cell < 16 * 12; cell++)
        full->cells[cell] = (BalCell)cell;
    bal_project_edit_settings(project)->draws_fast = TRUE;
    bal_text_set(&bal_project_edit_settings(project)->encoding, "raw");

    g_autoptr(BalTestFolder) folder = bal_test_export(project);
    g_autoptr(BalCpu) cpu = bal_cpu_new(folder, " include \"game.asm\"");
    bal_cpu_lend(cpu, BAL_CPU_BUFFER, 16 * 12);
    bal_cpu_lend(cpu, BAL_CPU_SCREEN, BAL_CPU_SCREEN_BYTES);
    assert_in_range(bal_cpu_call(cpu, "bal_draw_room", 0), 1, COURSE_TSTATES * 3 / 5);
}

static void test_the_example_draws_as_previewed(void **state)
{
    g_autoptr(BalProject) project = bal_example_project_new();
    check_both_speeds(project);
}

static void test_random_projects_draw_as_previewed(void **state)
{
    for (guint32 seed = 0; seed < 16; seed++) {
        g_autoptr(BalProject) project = bal_test_random_project(seed);
        /* The search takes most of the time, so a third of them have one. */
        bal_text_set(&bal_project_edit_settings(project)->encoding, seed % 3 ? "mixed-all" : "auto");
        check_both_speeds(project);
    }
}

/* Such games have a routine of their own. */
static void test_plain_backgrounds_draw_as_previewed(void **state)
{
    for (guint32 seed = 0; seed < 9; seed++) {
        g_autoptr(BalProject) project = bal_test_random_project(seed);
        bal_text_set(&bal_project_edit_settings(project)->encoding, "raw");
        for (int number = 0; number < bal_project_count_rooms(project); number++) {
            BalBackground plain = {.kind = BAL_BACKGROUND_PLAIN, .paper = seed % 3 ? number : 5, .ink = 14};
            bal_project_edit_room(project, bal_project_get_room(project, number)->value.id)->background =
                seed % 3 == 2 && number % 2 ? (BalBackground){0} : plain;
        }
        check_both_speeds(project);
    }
}

static void test_the_prefix_renames_everything(void **state)
{
    g_autoptr(BalProject) project = bal_example_project_new();
    bal_text_set(&bal_project_edit_settings(project)->prefix, "castle");
    bal_text_set(&bal_project_edit_settings(project)->encoding, "predicted");
    g_autoptr(BalTestFolder) folder = bal_test_export(project);
    g_autoptr(BalCpu) cpu =
        bal_cpu_new(folder, "castle_room_buffer: equ 23552\ncastle_scratch: equ 24576\n include \"game.asm\"");
    assert_int_equal(bal_cpu_symbol(cpu, "CASTLE_ROOM_COUNT"), bal_project_count_rooms(project));
    g_hash_table_remove(cpu->symbols, "bal_room_buffer");
    g_hash_table_remove(cpu->symbols, "bal_scratch");
    g_hash_table_remove(cpu->symbols, "bal_work");
    g_hash_table_remove(cpu->symbols, "bal_bank_state");
    g_hash_table_remove(cpu->symbols, "bal_hidden_screen");
    g_autofree const char **names = (const char **)g_hash_table_get_keys_as_array(cpu->symbols, NULL);
    for (const char **name = names; *name; name++)
        assert_true(g_str_has_prefix(*name, "castle_") || g_str_has_prefix(*name, "CASTLE_"));
}

static void test_exits_are_words_past_255_rooms(void **state)
{
    g_autoptr(BalProject) project = bal_test_plain_project((BalPlayArea){8, 2, 2, 0, 0}, 1, 300);
    g_autoptr(BalTestFolder) folder = bal_test_export(project);
    g_autoptr(BalCpu) cpu = bal_cpu_new(folder, " include \"game.asm\"");
    const guint8 exits_of_256[] = {255, 0, 1, 1, 255, 255, 255, 255};
    assert_memory_equal(cpu->memory + bal_cpu_symbol(cpu, "bal_exits") + 256 * 8, exits_of_256, 8);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_example_draws_as_previewed),
        cmocka_unit_test(test_random_projects_draw_as_previewed),
        cmocka_unit_test(test_plain_backgrounds_draw_as_previewed),
        cmocka_unit_test(test_fast_drawing_takes_three_fifths_of_the_course_s_time),
        cmocka_unit_test(test_the_prefix_renames_everything),
        cmocka_unit_test(test_exits_are_words_past_255_rooms),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
