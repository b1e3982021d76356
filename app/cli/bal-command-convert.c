#include "bal-cli-project.h"
#include "bal-cli.h"
#include "bal-conversion.h"
#include "bal-export-options.h"
#include "bal-project-file.h"
#include "bal-project-paths.h"

#include <glib/gi18n.h>

static char *output, *machine_name;

static const GOptionEntry entries[] = {
    {"machine", 0, 0, G_OPTION_ARG_STRING, &machine_name, N_("zx48, zx128, msx-screen1, msx-screen2 or msx-screen5"),
     N_("NAME")},
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("The project file to write"), N_("PROJECT")},
    G_OPTION_ENTRY_NULL,
};

static gboolean run_convert(const BalCommand *command, GStrv *words, GError **error)
{
    if (!bal_cli_parse(command, words, entries, NULL, error) || !bal_cli_require("--machine", machine_name, error) ||
        !bal_cli_require("-o", output, error) || !bal_cli_protect_source((*words)[1], output, error))
        return FALSE;
    const BalMachine *machine = bal_machine_find(machine_name, error);
    if (!machine)
        return bal_blame_call(error);
    g_autoptr(BalProject) project = bal_export_load_project((*words)[1], NULL, error);
    if (!project)
        return FALSE;

    g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(BalProject) converted = bal_project_change_machine(project, machine, notes);
    bal_project_move_links(converted, (*words)[1], output);
    /* To its own machine it is a plain copy. */
    BalProvenance provenance =
        bal_value_equal(converted, project) ? bal_project_get_provenance(project) : bal_cli_derive_provenance(project);
    if (!bal_cli_replace_project(converted, provenance, output, error))
        return FALSE;
    for (guint i = 0; i < notes->len; i++)
        bal_cli_tell_about((*words)[1], notes->pdata[i]);
    return TRUE;
}

const BalCommand bal_convert_command = {
    .name = "convert",
    .operand = N_("PROJECT"),
    .usage = N_("PROJECT --machine NAME -o PROJECT"),
    .summary = N_("Copy a project to another machine, and list what is lost"),
    .run = run_convert,
};
