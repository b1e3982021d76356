/* Exports a project and assembles it. */
#pragma once

#include "bal-budget.h"
#include "bal-export.h"
#include "bal-plan-private.h"
#include "bal-test-cpu.h"
#include "bal-test.h"

#include <string.h>

static inline void bal_cpu_load_banks(BalCpu *cpu, const char *folder)
{
    for (int bank = 0; bank < BAL_BANK_COUNT; bank++) {
        g_autofree char *path = g_strdup_printf("%s/bank_%d.asm", folder, bank);
        if (!g_file_test(path, G_FILE_TEST_EXISTS))
            continue;
        g_autofree char *source = g_strdup_printf(" include \"bank_%d.asm\"", bank);
        g_autoptr(BalCpu) holder = bal_cpu_new(folder, source);
        assert_in_range(g_bytes_get_size(holder->code), 1, BAL_BANK_BYTES);
        bal_cpu_page(cpu, bank);
        memcpy(cpu->memory + BAL_CPU_WINDOW, holder->memory + BAL_CPU_ORIGIN, g_bytes_get_size(holder->code));
    }
}

/* `plan` holds NULL or a plan to use again, and is given the one that was used, if any. */
static inline BalTestFolder *bal_test_export_with(const BalProject *project, BalPlan **plan)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(BalPreview) preview = bal_preview_new(project, *plan, NULL, &error);
    assert_ok(error);
    assert_found(preview);
    g_clear_pointer(plan, bal_plan_unref);
    *plan = g_steal_pointer(&preview->plan);

    BalTestFolder *folder = bal_test_folder_new();
    for (GTreeNode *file = g_tree_node_first(preview->files); file; file = g_tree_node_next(file)) {
        g_autofree char *path = g_build_filename(folder, g_tree_node_key(file), NULL);
        gsize size = 0;
        const char *data = g_bytes_get_data(g_tree_node_value(file), &size);
        assert_true(g_file_set_contents_full(path, data, (gssize)size, G_FILE_SET_CONTENTS_NONE, 0666, NULL));
    }
    return folder;
}

static inline BalTestFolder *bal_test_export(const BalProject *project)
{
    g_autoptr(BalPlan) plan = NULL;
    return bal_test_export_with(project, &plan);
}

static inline BalTestFolder *bal_test_export_plan(const BalPlan *plan)
{
    g_autoptr(BalPlan) same = bal_plan_ref((BalPlan *)plan);
    return bal_test_export_with(bal_plan_get_project(plan), &same);
}

/* Checks the budget too. `plan` is as for bal_test_export_with(). */
static inline BalCpu *bal_cpu_new_for_game_with(const BalProject *project, BalPlan **plan)
{
    g_autoptr(BalTestFolder) folder = bal_test_export_with(project, plan);
    int work_bytes = *plan && project->settings->packs_all ? bal_plan_count_work_bytes(*plan) : 0;
    BalCpu *cpu = bal_cpu_new_at(folder, " include \"game.asm\"", MAX(BAL_CPU_ORIGIN, BAL_CPU_SCRATCH + work_bytes));
    if (*plan)
        assert_int_equal(g_bytes_get_size(cpu->code), bal_plan_get_budget(*plan)->bytes);
    if (project->machine->banks) {
        assert_in_range(g_bytes_get_size(cpu->code), 1, BAL_CPU_WINDOW - cpu->origin);
        bal_cpu_load_banks(cpu, folder);
        /* The 48K ROM, and a bank that holds no rooms. */
        bal_cpu_page(cpu, 0x12);
    }
    return cpu;
}

static inline BalCpu *bal_cpu_new_for_game(const BalProject *project)
{
    g_autoptr(BalPlan) plan = NULL;
    return bal_cpu_new_for_game_with(project, &plan);
}

static inline int bal_cpu_read_word(const BalCpu *cpu, int address)
{
    return cpu->memory[address] | cpu->memory[address + 1] << 8;
}
