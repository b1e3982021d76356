/* The proof of the search: the keys that it finds, pressed on the exported tape, reach the ending. */
#include "bal-project-file.h"
#include "bal-solution.h"
#include "bal-test-quests.h"
#include "bal-test-spectrum.h"
#include "bal-test.h"

static gboolean finish_if_solved(BalProject *project)
{
    bal_test_tame_enemies(project);
    bal_text_set(&bal_project_edit_settings(project)->encoding, "raw");
    g_autoptr(BalSolution) solution = bal_solution_new(project, NULL, NULL);
    if (!solution->route)
        return FALSE;

    g_autoptr(BalSpectrum) spectrum = bal_spectrum_new(project);
    bal_spectrum_run(spectrum, "bal_demo_shown", "");
    for (guint step = 0; step < solution->route->len; step++) {
        g_autoptr(GString) held = g_string_new(NULL);
        for (int bit = 0; bit <= BAL_DIRECTION_COUNT; bit++)
            g_string_append_len(held, &"opqa "[bit], solution -> route -> data[step] >> bit & 1);
        bal_spectrum_run(spectrum, step + 1 < solution->route->len ? "bal_demo_shown" : "bal_demo_won", held->str);
    }
    assert_int_equal(*bal_spectrum_peek(spectrum, bal_spectrum_symbol(spectrum, "bal_demo_lives")),
                     project->play.lives);
    return TRUE;
}

static void the_example_is_finished(void **state)
{
    g_autofree char *path = bal_test_source_path("data/examples/example.baldosa");
    g_autoptr(BalProject) project = bal_project_load(path, NULL);
    assert_true(finish_if_solved(project));
}

static void random_worlds_are_finished(void **state)
{
    enum { SEEDS = 20 };
    int finished[2] = {0};
    for (guint32 seed = 0; seed < SEEDS; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(BalProject) project = bal_test_random_quest(rand, seed % 2, seed % 3 == 0);
        finished[seed % 2] += finish_if_solved(project);
    }
    assert_in_range(finished[BAL_STYLE_PLATFORMS], 3, SEEDS);
    assert_in_range(finished[BAL_STYLE_FROM_ABOVE], 3, SEEDS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_example_is_finished),
        cmocka_unit_test(random_worlds_are_finished),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
