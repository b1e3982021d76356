/* Times loading, saving, searching and exporting at 100 rooms and at 1,000.
 *
 * usage: bench-scale [FILE]
 *
 * With FILE it only saves a project of 256 rooms there. */
#include "bal-export.h"
#include "bal-project-file.h"
#include "bal-test.h"
#include "bench-world.h"

#include <time.h>

enum { LOAD, SAVE, SEARCH, EXPORT, STEP_COUNT, RUNS = 3 };

static void take_step(int step, const BalProject *project, const char *path, const char *folder)
{
    g_autoptr(GError) error = NULL;
    if (step == LOAD)
        bal_value_unref(bal_project_load(path, &error));
    else if (step == SAVE)
        bal_project_save(project, path, &error);
    else if (step == SEARCH)
        bal_plan_unref(bal_plan_new(project, NULL, &error));
    else
        bal_export_report_free(bal_export(project, folder, &error));
    assert_ok(error);
}

/* The least of a few runs, in milliseconds of processor time. */
static double measure(int step, const BalProject *project)
{
    double least = G_MAXDOUBLE;
    for (int run = 0; run < RUNS; run++) {
        g_autoptr(BalTestFolder) folder = bal_test_folder_new();
        g_autofree char *path = g_build_filename(folder, "game" BAL_PROJECT_SUFFIX, NULL);
        take_step(SAVE, project, path, folder);
        clock_t start = clock();
        take_step(step, project, path, folder);
        double taken = (double)(clock() - start) * 1000 / CLOCKS_PER_SEC;
        least = MIN(least, taken);
    }
    return least;
}

int main(int argc, char **argv)
{
    if (argc > 1) {
        g_autoptr(BalProject) project = bench_world_new(16, 16);
        take_step(SAVE, project, argv[1], NULL);
        return 0;
    }

    static const char *const names[] = {"Load", "Save", "Search", "Export, search included"};
    g_autoptr(BalProject) small = bench_world_new(10, 10);
    g_autoptr(BalProject) large = bench_world_new(40, 25);
    g_print("| | 100 rooms, ms | 1,000 rooms, ms | Ratio |\n|---|--:|--:|--:|\n");
    for (int step = 0; step < STEP_COUNT; step++) {
        double few = measure(step, small);
        double many = measure(step, large);
        g_print("| %s | %.1f | %.1f | %.1f |\n", names[step], few, many, many / few);
    }
    return 0;
}
