#include "bal-import-options.h"

enum { DEFAULT_TILE_SIZE = 16 };

const BalMachine *bal_import_options_get_machine(const BalImportOptions *options)
{
    if (options->into)
        return options->into->machine;
    return options->machine ? options->machine : bal_machines[0];
}

BalPlayArea bal_import_options_get_area(const BalImportOptions *options)
{
    if (options->into)
        return options->into->area;
    BalPlayArea area = bal_play_area_full_screen(bal_import_options_get_machine(options),
                                                 options->tile_size ? options->tile_size : DEFAULT_TILE_SIZE);
    if (options->room_width || options->room_height) {
        area.width = options->room_width;
        area.height = options->room_height;
    }
    return area;
}

BalImportReport *bal_import_report_new(void)
{
    BalImportReport *report = g_new0(BalImportReport, 1);
    report->notes = g_ptr_array_new_with_free_func(g_free);
    report->files = g_ptr_array_new_with_free_func(g_free);
    report->layers = g_ptr_array_new_with_free_func(g_free);
    report->origins = g_hash_table_new(NULL, NULL);
    report->facts = bal_list_new();
    report->layer = -1;
    report->room_sizes = g_array_new(FALSE, FALSE, sizeof(BalPoint));
    report->recoloured_tiles = g_hash_table_new_full(NULL, NULL, bal_value_release, NULL);
    report->recoloured_cells = g_array_new(FALSE, FALSE, sizeof(BalPoint));
    report->unmatched_cells = g_array_new(FALSE, FALSE, sizeof(BalPoint));
    return report;
}

void bal_import_report_free(BalImportReport *report)
{
    g_ptr_array_unref(report->notes);
    g_ptr_array_unref(report->files);
    g_ptr_array_unref(report->layers);
    g_hash_table_unref(report->origins);
    bal_value_unref(report->facts);
    g_array_unref(report->room_sizes);
    bal_value_unref(report->found);
    g_hash_table_unref(report->recoloured_tiles);
    g_array_unref(report->recoloured_cells);
    g_array_unref(report->unmatched_cells);
    g_free(report);
}

void bal_import_report_copy_notes(const BalImportReport *report, GPtrArray *notes)
{
    for (guint i = 0; i < report->notes->len; i++)
        g_ptr_array_add(notes, g_strdup(report->notes->pdata[i]));
}

void bal_report_set_fact(BalImportReport *report, const char *name, int value)
{
    g_autofree char *text = g_strdup_printf("%d", value);
    bal_entries_set(&report->facts, name, text);
}
