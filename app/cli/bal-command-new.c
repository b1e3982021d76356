#include "bal-cli-project.h"
#include "bal-cli-shape.h"
#include "bal-cli.h"
#include "bal-starter.h"

#include <glib/gi18n.h>

static char *output;

static const GOptionEntry entries[] = {
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("The project file to write"), N_("PROJECT")},
    G_OPTION_ENTRY_NULL,
};

static gboolean run_new(const BalCommand *command, GStrv *words, GError **error)
{
    BalImportOptions shape = {0};
    if (!bal_cli_parse(command, words, entries, bal_cli_shape_entries, error) ||
        !bal_cli_require("-o", output, error) || !bal_cli_apply_shape(&shape, FALSE, error))
        return FALSE;

    BalPlayArea area = bal_import_options_get_area(&shape);
    g_autoptr(BalProject) project = bal_starter_project_new(bal_import_options_get_machine(&shape), &area);
    return bal_cli_replace_project(project, BAL_MADE_FROM_FILES, output, error);
}

const BalCommand bal_new_command = {
    .name = "new",
    .usage = N_("-o PROJECT"),
    .summary = N_("Start a project with the starter tiles and one empty room"),
    .run = run_new,
};
