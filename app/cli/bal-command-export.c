#include "bal-cli-packing.h"
#include "bal-cli.h"
#include "bal-disk.h"
#include "bal-error.h"
#include "bal-export.h"

#include <glib/gi18n.h>

static char *output, *format;

static const GOptionEntry entries[] = {
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("The folder to write, made if need be"), N_("FOLDER")},
    {"format", 0, 0, G_OPTION_ARG_STRING, &format, N_("asm, csv or tmx (default: the project's)"), N_("NAME")},
    G_OPTION_ENTRY_NULL,
};

static gboolean check_format(GError **error)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (int i = 0; bal_export_get_format(i); i++)
        g_strv_builder_add(builder, bal_export_get_format(i)->name);
    g_auto(GStrv) names = g_strv_builder_end(builder);
    return bal_cli_check_choice("--format", format, (const char *const *)names, error);
}

static gboolean run_export(const BalCommand *command, GStrv *words, GError **error)
{
    if (!bal_cli_parse(command, words, entries, bal_packing_entries, error) || !bal_cli_require("-o", output, error) ||
        !check_format(error))
        return FALSE;

    const char *path = (*words)[1];
    g_autoptr(BalProject) project = bal_packing_load_project(path, error);
    if (!project)
        return FALSE;
    if (format)
        bal_text_set(&bal_project_edit_settings(project)->format, format);

    g_autoptr(BalExportReport) report = bal_export(project, output, error);
    if (!report) {
        /* A fault of the disk already names its own file. */
        if (!g_error_matches(*error, BAL_ERROR, BAL_ERROR_DISK))
            bal_prefix_error_with_path(error, path);
        return FALSE;
    }
    for (char **note = report->notes; note && *note; note++)
        bal_cli_tell_about(path, *note);
    return TRUE;
}

const BalCommand bal_export_command = {
    .name = "export",
    .operand = N_("PROJECT"),
    .usage = N_("PROJECT -o FOLDER"),
    .summary = N_("Write the game's rooms, tables and routines"),
    .run = run_export,
};
