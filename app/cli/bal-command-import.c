#include "bal-cli-shape.h"
#include "bal-cli.h"
#include "bal-project-file.h"

#include <glib/gi18n.h>

static char *output, *tiles_path, *empty_id, *first_id, *map_width;

static const GOptionEntry entries[] = {
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("The project file to write"), N_("PROJECT")},
    {"tiles", 0, 0, G_OPTION_ARG_FILENAME, &tiles_path, N_("A PNG of the tiles (default: numbered placeholders)"),
     N_("FILE")},
    {"empty", 0, 0, G_OPTION_ARG_STRING, &empty_id, N_("The number of an empty cell, besides -1"), N_("ID")},
    {"first-id", 0, 0, G_OPTION_ARG_STRING, &first_id, N_("The number of the first tile (default: 0)"), "N"},
    {"map-width", 0, 0, G_OPTION_ARG_STRING, &map_width, N_("The length of a row, where lines are not rows"),
     N_("TILES")},
    G_OPTION_ENTRY_NULL,
};

static gboolean apply_options(BalImportOptions *options, GError **error)
{
    options->tiles_path = tiles_path;
    options->has_empty_id = empty_id != NULL;
    options->has_first_id = first_id != NULL;
    return bal_shape_apply(options, error) &&
           bal_cli_parse_int("--empty", empty_id, G_MININT16, G_MAXUINT16, &options->empty_id, error) &&
           bal_cli_parse_int("--first-id", first_id, 0, G_MAXUINT16, &options->first_id, error) &&
           bal_cli_parse_int("--map-width", map_width, 1, BAL_MAX_MAP_CELLS, &options->map_width, error);
}

static gboolean run_import(const BalCommand *command, GStrv *words, GError **error)
{
    BalImportOptions options = {0};
    if (!bal_cli_parse(command, words, entries, bal_shape_entries, error) || !bal_cli_require("-o", output, error) ||
        !apply_options(&options, error) || !bal_cli_protect_source((*words)[1], output, error) ||
        !bal_cli_protect_source(tiles_path, output, error))
        return FALSE;

    g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(BalProject) project = bal_import((*words)[1], &options, notes, error);
    if (!project || !bal_project_save(project, output, error))
        return FALSE;
    bal_cli_tell_notes(notes);
    return TRUE;
}

const BalCommand bal_import_command = {
    .name = "import",
    .operand = N_("FILE"),
    .usage = N_("FILE -o PROJECT"),
    .summary = N_("Make a project of a map (CSV or DEFB lines) or a tileset (PNG)"),
    .run = run_import,
};
