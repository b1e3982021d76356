/* The plan's map of the machine's memory. */
#include "bal-budget.h"
#include "bal-project-file.h"
#include "bal-test.h"

static BalProject *new_project(const char *machine, BalStage stage)
{
    g_autofree char *name = g_strdup_printf("tests/formats/1-%s.baldosa", machine);
    g_autofree char *path = bal_test_source_path(name);
    BalProject *project = bal_project_load(path, NULL);
    assert_found(project);
    project->techniques.stage = stage;
    bal_project_edit_settings(project)->max_frames = 0;
    return project;
}

static BalPlan *new_plan(const BalProject *project)
{
    g_autoptr(GError) error = NULL;
    BalPlan *plan = bal_plan_new(project, NULL, &error);
    g_assert_no_error(error);
    return plan;
}

static const BalMemoryRegion *find(const BalPlan *plan, const char *title)
{
    int count = 0;
    const BalMemoryRegion *regions = bal_plan_get_regions(plan, &count);
    for (int i = 0; i < count; i++)
        if (g_str_equal(regions[i].title, title))
            return &regions[i];
    fail_msg("there is no region called %s", title);
    g_assert_not_reached();
}

static void test_regions_account_for_the_budget(void **state)
{
    for (const BalMachine *const *machine = bal_machines; *machine; machine++) {
        g_autoptr(BalProject) project = new_project((*machine)->name, BAL_STAGE_BUFFER);
        g_autoptr(BalPlan) plan = new_plan(project);
        const BalBudget *budget = bal_plan_get_budget(plan);
        int parts[BAL_PART_COUNT] = {0};
        int banks[BAL_BANK_COUNT] = {0};
        int count = 0;
        const BalMemoryRegion *regions = bal_plan_get_regions(plan, &count);
        for (const BalMemoryRegion *region = regions; region < regions + count; region++) {
            assert_false(region->overlaps);
            assert_true(region == regions || region[-1].bank < region->bank ||
                        region[-1].address + region[-1].size <= region->address);
            if (region->bank != BAL_NO_BANK)
                banks[region->bank] += region->size;
            else if (region->kind == BAL_MEMORY_EXPORT || region->kind == BAL_MEMORY_RESERVED)
                parts[region->part] += region->size;
        }
        for (BalPart part = 0; part < BAL_PART_COUNT; part++)
            assert_int_equal(parts[part], part == BAL_PART_BUFFERS ? 0 : budget->parts[part]);
        assert_memory_equal(banks, budget->banks, sizeof banks);
    }
}

static void test_buffers_have_their_default_addresses(void **state)
{
    static const struct {
        const char *machine;
        BalStage stage;
        int room_buffer;
        const char *other;
        int address, bank;
    } cases[] = {
        {"zx48", BAL_STAGE_SCREEN, 0xfc00, "Screen", 0x4000, BAL_NO_BANK},
        {"zx48", BAL_STAGE_BUFFER, 0xdc00, "Hidden Screen", 0xe000, BAL_NO_BANK},
        {"zx128", BAL_STAGE_BUFFER, 0xbc00, "Hidden Screen", 0xe000, BAL_NO_BANK},
        {"zx128", BAL_STAGE_SHADOW_SCREEN, 0xbc00, "Shadow Screen", 0xc000, 7},
        {"msx-screen2", BAL_STAGE_BUFFER, 0xe400, "Hidden Screen", 0xe800, BAL_NO_BANK},
        {"msx-screen5", BAL_STAGE_BUFFER, 0xe400, "Program", 0x4000, BAL_NO_BANK},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(BalProject) project = new_project(cases[i].machine, cases[i].stage);
        g_autoptr(BalPlan) plan = new_plan(project);
        assert_int_equal(find(plan, "Room Buffer")->address, cases[i].room_buffer);
        assert_int_equal(find(plan, cases[i].other)->address, cases[i].address);
        assert_int_equal(find(plan, cases[i].other)->bank, cases[i].bank);
    }
}

static void test_what_runs_into_the_buffers_overlaps(void **state)
{
    g_autoptr(BalProject) project = new_project("zx48", BAL_STAGE_BUFFER);
    BalReservation *music = bal_reservation_new("Long tune", 0x8000);
    bal_list_append(&bal_project_edit_settings(project)->reserved, music);
    g_autoptr(BalPlan) plan = new_plan(project);
    assert_true(find(plan, "Long tune")->overlaps);
    assert_true(find(plan, "Room Buffer")->overlaps);
    assert_true(find(plan, "Hidden Screen")->overlaps);
    assert_false(find(plan, "Program")->overlaps);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_regions_account_for_the_budget),
        cmocka_unit_test(test_buffers_have_their_default_addresses),
        cmocka_unit_test(test_what_runs_into_the_buffers_overlaps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
