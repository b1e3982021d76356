/* Users' names in the formats that are neither assembly nor C, which have tests of their own. */
#include "bal-budget.h"
#include "toolchains.h"

static BalTestFolder *export_as(BalProject *draft, const char *format)
{
    bal_text_set(&bal_project_edit_settings(draft)->format, format);
    return bal_test_export(draft);
}

static void test_a_tiled_map_is_well_formed(void **state)
{
    for (guint32 seed = 0; seed < 12; seed++) {
        g_autoptr(BalProject) project = new_hostile_project(seed);
        g_autoptr(BalTestFolder) folder = export_as(project, "tmx");
        bal_test_run(folder, (const char *[]){"sh", "-c", "find . -name '*.t[ms]x' | xargs xmllint --noout", NULL});
    }
}

/* Even with the longest prefix, labels keep to the 64 characters that every assembler reads. */
static void test_a_binary_is_the_assembly_and_its_symbols_are_short(void **state)
{
    for (guint32 seed = 1; seed < 16; seed += 2) {
        g_autoptr(BalProject) project = new_hostile_project(seed);
        bal_text_set(&bal_project_edit_settings(project)->prefix, "sixteen_letters_");
        bal_project_edit_output(project)->origin = 0x6000;
        bal_text_set(&bal_project_edit_settings(project)->format, "bin");
        g_autoptr(BalPlan) plan = NULL;
        g_autoptr(BalTestFolder) folder = bal_test_export_with(project, &plan);
        g_autoptr(GBytes) code = read_bytes(folder, "game.bin");
        assert_int_equal(g_bytes_get_size(code), bal_plan_get_budget(plan)->bytes);
        g_autoptr(GBytes) symbols = read_bytes(folder, "game.sym");
        assert_false(g_regex_match_simple("\\w{65}", g_bytes_get_data(symbols, NULL), 0, 0));
    }
}

/* All of a title is in line 20, after REM: from line 30 on, the tape is that of a room with none. */
static void test_a_title_stays_a_remark(void **state)
{
    static const char line_30[] = {0, 30};
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(BalProject) project = bal_test_plain_project((BalPlayArea){8, 2, 2, 0, 0}, 1, 1);
    g_autoptr(GBytes) untitled = NULL;
    for (int round = 0; round < 40; round++) {
        g_autoptr(BalTestFolder) folder = export_as(project, "basic");
        run_words(folder, "zmakebas -r -o room.bin room_000.bas");
        g_autoptr(GBytes) program = read_bytes(folder, "room.bin");
        const guint8 *bytes = g_bytes_get_data(program, NULL);
        gsize at = 0;
        for (int line = 0; line < 2; line++)
            at += 4 + bytes[at + 2];
        assert_memory_equal(bytes + at, line_30, sizeof line_30);
        g_autoptr(GBytes) rest = g_bytes_new_from_bytes(program, at, g_bytes_get_size(program) - at);
        untitled = untitled ? untitled : g_bytes_ref(rest);
        assert_true(g_bytes_equal(rest, untitled));
        set_hostile_names(project, rand);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_tiled_map_is_well_formed),
        cmocka_unit_test(test_a_binary_is_the_assembly_and_its_symbols_are_short),
        cmocka_unit_test(test_a_title_stays_a_remark),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
