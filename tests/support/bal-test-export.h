/* Exports a project and assembles it. */
#pragma once

#include "bal-export.h"
#include "bal-test-cpu.h"
#include "bal-test.h"

static inline BalCpu *bal_cpu_new_for_game(const BalProject *project)
{
    g_autoptr(BalTestFolder) folder = bal_test_folder_new();
    g_autoptr(GError) error = NULL;
    g_autoptr(BalExportReport) report = bal_export(project, folder, &error);
    assert_ok(error);
    assert_found(report);
    return bal_cpu_new(folder, " include \"game.asm\"");
}

static inline int bal_cpu_read_word(const BalCpu *cpu, int address)
{
    return cpu->memory[address] | cpu->memory[address + 1] << 8;
}
