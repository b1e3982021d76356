#include "bal-encoding.h"
#include "bal-error.h"
#include "bal-format.h"

#include <glib/gi18n.h>

static const BalFormat *const formats[] = {&bal_asm_format, &bal_csv_format, &bal_tmx_format};

const BalFormatInfo *bal_export_get_format(int index)
{
    return index >= 0 && index < (int)G_N_ELEMENTS(formats) ? &formats[index]->info : NULL;
}

const char *bal_export_get_encoding_name(int index)
{
    for (int i = 0; bal_encodings[i]; i++)
        if (i == index)
            return bal_encodings[i]->name;
    return NULL;
}

static const BalFormat *find_format(const char *name, GError **error)
{
    g_autoptr(GString) known = g_string_new(NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(formats); i++) {
        if (g_str_equal(formats[i]->info.name, name))
            return formats[i];
        g_string_append_printf(known, "%s%s", i ? ", " : "", formats[i]->info.name);
    }
    g_set_error(error, BAL_ERROR, BAL_ERROR_INVALID, _("“%s” is not an output format; choose from: %s"), name,
                known->str);
    return NULL;
}

void bal_export_report_free(BalExportReport *report)
{
    g_strfreev(report->notes);
    g_free(report);
}

BalExportReport *bal_export(const BalProject *project, const char *folder, GError **error)
{
    const BalFormat *format = find_format(project->settings->format, error);
    g_autoptr(BalFiles) files = bal_files_new();
    g_autoptr(GStrvBuilder) notes = g_strv_builder_new();
    if (!format || !format->write(project, files, notes, error))
        return NULL;

    g_autoptr(BalExportReport) report = g_new0(BalExportReport, 1);
    const BalFolder target = {folder, format->info.name, format->signature};
    if (!bal_folder_update(&target, files, report, notes, error))
        return NULL;
    report->notes = g_strv_builder_end(notes);
    return g_steal_pointer(&report);
}
