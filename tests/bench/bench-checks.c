/* Times what runs over the whole world while editing, on 256 open rooms of 32x24: the most cells to explore. */
#include "bal-checks.h"
#include "bal-test-projects.h"
#include "bal-tile-edits.h"
#include "bal-tile-usage.h"

#include <time.h>

enum { WORLD_SIDE = 16, RUNS = 21 };

static BalProject *new_world(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    BalProject *project =
        bal_test_plain_project((BalPlayArea){8, 32, 24, 0, 0}, BAL_MAX_TILES, WORLD_SIDE * WORLD_SIDE);
    for (int number = 0; number < bal_project_count_rooms(project); number++) {
        BalRoom *room = bal_list_edit(&project->rooms, number);
        BalLayout *layout = bal_project_edit_layout(project, room->layout);
        room->place = (BalPoint){number % WORLD_SIDE, number / WORLD_SIDE};
        for (int i = 0; i < layout->width * layout->height; i += 3)
            layout->cells[i] = (BalCell)g_rand_int_range(rand, 0, BAL_MAX_TILES);
    }
    return project;
}

static void check(const BalProject *project)
{
    g_array_unref(bal_project_check(project));
}

static void count_usage(const BalProject *project)
{
    BalTileUsage usage[BAL_MAX_TILES];
    bal_tileset_count_usage(project, bal_list_at(BalTileset, project->tilesets, 0), usage);
}

static void sort_tiles(const BalProject *project)
{
    g_autoptr(BalProject) draft = bal_value_copy(project);
    bal_project_sort_tiles(draft, bal_project_get_room(project, 0)->tileset, BAL_PROPERTY_SOLID);
}

static int compare_times(const void *one, const void *other)
{
    return *(const int *)one - *(const int *)other;
}

static void print_median(const char *name, void (*run)(const BalProject *project), const BalProject *project)
{
    int microseconds[RUNS];
    for (int i = 0; i < RUNS; i++) {
        clock_t start = clock();
        run(project);
        microseconds[i] = (int)((clock() - start) * G_USEC_PER_SEC / CLOCKS_PER_SEC);
    }
    qsort(microseconds, RUNS, sizeof *microseconds, compare_times);
    int median = microseconds[RUNS / 2];
    g_print("%-12s %5.1f ms\n", name, median / 1000.0);
}

int main(void)
{
    g_autoptr(BalProject) project = new_world();
    print_median("checks", check, project);
    print_median("usage counts", count_usage, project);
    print_median("sorting", sort_tiles, project);
    return 0;
}
