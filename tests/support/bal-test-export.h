/* Exports a project and assembles it. */
#pragma once

#include "bal-export.h"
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

static inline BalTestFolder *bal_test_export(const BalProject *project)
{
    BalTestFolder *folder = bal_test_folder_new();
    g_autoptr(GError) error = NULL;
    g_autoptr(BalExportReport) report = bal_export(project, folder, &error);
    assert_ok(error);
    assert_found(report);
    return folder;
}

static inline BalCpu *bal_cpu_new_for_game(const BalProject *project)
{
    g_autoptr(BalTestFolder) folder = bal_test_export(project);
    BalCpu *cpu = bal_cpu_new(folder, " include \"game.asm\"");
    if (project->machine->banks) {
        assert_in_range(g_bytes_get_size(cpu->code), 1, BAL_CPU_WINDOW - BAL_CPU_ORIGIN);
        bal_cpu_load_banks(cpu, folder);
        /* The 48K ROM, and a bank that holds no rooms. */
        bal_cpu_page(cpu, 0x12);
    }
    return cpu;
}

static inline int bal_cpu_read_word(const BalCpu *cpu, int address)
{
    return cpu->memory[address] | cpu->memory[address + 1] << 8;
}
