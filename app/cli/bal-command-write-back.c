#include "bal-cli-project.h"
#include "bal-cli.h"
#include "bal-disk.h"
#include "bal-export-options.h"
#include "bal-project-file.h"
#include "bal-write-back.h"

#include <glib/gi18n.h>

static char *output;
static gboolean reloads_links;

static const GOptionEntry entries[] = {
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
     N_("Write a copy of the file instead, or into a folder a copy of each file that would change"), N_("COPY")},
    BAL_CLI_RELOAD_ENTRY(&reloads_links),
    G_OPTION_ENTRY_NULL,
};

static gboolean copy_file(const BalWriteBack *result, const char *path, const char *file, GError **error)
{
    for (guint i = 0; i < result->files->len; i++)
        if (!bal_cli_protect_source(result->files->pdata[i], output, error))
            return FALSE;
    g_autofree char *real = bal_disk_follow_links(file);
    GBytes *changed = g_hash_table_lookup(result->contents, real);
    g_autoptr(GBytes) contents = changed ? g_bytes_ref(changed) : bal_disk_read(file, error);
    if (!contents || !bal_cli_protect_source(path, output, error) || !bal_cli_write(output, contents, error))
        return FALSE;
    for (guint i = 0; i < result->changed->len; i++)
        if (!g_str_equal(result->changed->pdata[i], real))
            bal_cli_tell_about(result->changed->pdata[i],
                               _("would change too; to copy every such file, give -o a folder that exists"));
    return TRUE;
}

/* The project keeps the new digests, without which it would take its own writing for someone else's. */
static gboolean replace_files(const BalWriteBack *result, BalProject *project, const char *path, GError **error)
{
    if (!bal_write_back_commit(result, error))
        return FALSE;
    if (result->changed->len == 0 && (!project->master || bal_value_equal(project->master, result->master)))
        return TRUE;
    BalProvenance provenance = bal_project_get_provenance(project);
    bal_value_set(&project->master, result->master);
    bal_project_seal(project, provenance);
    g_autoptr(GError) cause = NULL;
    if (!bal_project_save(project, path, &cause)) {
        g_autofree char *note =
            g_strdup_printf(_("the game was written, but the project cannot remember that: %s"), cause->message);
        bal_cli_tell(note);
    }
    return TRUE;
}

static gboolean run_write_back(const BalCommand *command, GStrv *words, GError **error)
{
    if (!bal_cli_parse(command, words, entries, NULL, error))
        return FALSE;
    const char *path = (*words)[1];
    const char *file = (*words)[2];
    g_autoptr(BalProject) saved = bal_export_load_project(path, NULL, error);
    g_autoptr(BalProject) project = saved ? bal_value_copy(saved) : NULL;
    guint stale = 0;
    if (!project || !bal_cli_follow_links(project, path, reloads_links, &stale, error) ||
        !bal_cli_protect_links(project, path, output, error))
        return FALSE;
    g_autoptr(BalWriteBack) result = bal_write_back_new(project, path, file, error);
    if (!result)
        return FALSE;

    if (output && bal_cli_is_same_file(output, result->folder))
        return bal_wrong_call(error, _("-o names the game’s own folder; to write there, leave it out"));

    gboolean is_done = FALSE;
    if (!output)
        is_done = replace_files(result, saved, path, error);
    else if (g_file_test(output, G_FILE_TEST_IS_DIR))
        is_done = bal_write_back_copy(result, output, error);
    else
        is_done = copy_file(result, path, file, error);
    if (is_done)
        bal_cli_tell_notes(result->notes);
    return is_done;
}

const BalCommand bal_write_back_command = {
    .name = "write-back",
    .operand = N_("PROJECT"),
    .second_operand = N_("ENGINE_FILE"),
    .usage = N_("PROJECT ENGINE_FILE"),
    .summary = N_("Put a project's changes into the engine's game that it came from"),
    .run = run_write_back,
};
