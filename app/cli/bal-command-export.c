#include "bal-cli-packing.h"
#include "bal-cli-project.h"
#include "bal-cli.h"
#include "bal-disk.h"
#include "bal-error.h"
#include "bal-export.h"

#include <glib/gi18n.h>

static char *output, *format, *prefix;
static gboolean reloads_links;

/* What each option was given. */
static char *texts[BAL_MOST_OPTIONS];
static gboolean flags[BAL_MOST_OPTIONS];

static GStrv list_formats(void)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (int i = 0; bal_export_get_format(i); i++)
        if (i == 0 || !g_str_equal(bal_export_get_format(i)->name, bal_export_get_format(i - 1)->name))
            g_strv_builder_add(builder, bal_export_get_format(i)->name);
    return g_strv_builder_end(builder);
}

static char *describe_option(const BalOption *option)
{
    GString *help = g_string_new(_(option->help));
    for (const BalOptionChoice *choice = option->choices; choice && choice->word; choice++)
        g_string_append_printf(help, "%s%s", choice == option->choices ? ": " : ", ", choice->word);
    return g_string_free(help, FALSE);
}

static gboolean parse_words(const BalCommand *command, GStrv *words, GError **error)
{
    enum { OWN_COUNT = 4 };
    static const char *const operands[] = {
        [BAL_OPTION_CHOICE] = N_("NAME"), [BAL_OPTION_NUMBER] = "N", [BAL_OPTION_TEXT] = N_("TEXT")};
    g_auto(GStrv) formats = list_formats();
    g_autofree char *formats_help = g_strjoinv(", ", formats);
    GOptionEntry entries[OWN_COUNT + BAL_MOST_OPTIONS + 1] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("The folder to write, made if need be"), N_("FOLDER")},
        {"format", 0, 0, G_OPTION_ARG_STRING, &format, formats_help, N_("NAME")},
        {"prefix", 0, 0, G_OPTION_ARG_STRING, &prefix, N_("What every label begins with"), N_("TEXT")},
        BAL_CLI_RELOAD_ENTRY(&reloads_links),
    };
    g_autoptr(GPtrArray) helps = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; bal_export_get_option(i); i++) {
        gboolean is_flag = bal_export_get_option(i)->kind == BAL_OPTION_FLAG;
        g_ptr_array_add(helps, describe_option(bal_export_get_option(i)));
        entries[OWN_COUNT + i] = (GOptionEntry){
            .long_name = bal_export_get_option(i)->name,
            .arg = is_flag ? G_OPTION_ARG_NONE : G_OPTION_ARG_STRING,
            .arg_data = is_flag ? (gpointer)&flags[i] : (gpointer)&texts[i],
            .description = helps->pdata[i],
            .arg_description = operands[bal_export_get_option(i)->kind],
        };
    }
    return bal_cli_parse(command, words, entries, bal_cli_packing_entries, error) &&
           bal_cli_require("-o", output, error) &&
           bal_cli_check_choice("--format", format, (const char *const *)formats, error) &&
           (!prefix || bal_prefix_check(prefix, error) || bal_blame_call(error));
}

static gboolean override_settings(BalProject *draft, GError **error)
{
    if (format)
        bal_text_set(&bal_project_edit_settings(draft)->format, format);
    if (prefix)
        bal_text_set(&bal_project_edit_settings(draft)->prefix, prefix);
    for (int i = 0; bal_export_get_option(i); i++) {
        const char *text = flags[i] ? "yes" : texts[i];
        if (text && !bal_option_parse(bal_export_get_option(i), text, bal_project_edit_output(draft), error)) {
            g_prefix_error(error, "--%s: ", bal_export_get_option(i)->name);
            return bal_blame_call(error);
        }
    }
    return TRUE;
}

static void tell_if_idle(const BalProject *project, const char *name, BalUses uses)
{
    if (uses & bal_export_get_uses(project))
        return;
    g_autofree char *note = g_strdup_printf(_("--%s has no effect with this --format and --preset."), name);
    bal_cli_tell(note);
}

static void tell_idle_options(const BalProject *project)
{
    /* The demos have no preset, but have labels. */
    if (prefix)
        tell_if_idle(project, "prefix", BAL_USES_PRESET | BAL_USES_ENCODING);
    for (int i = 0; bal_export_get_option(i); i++)
        if (flags[i] || texts[i])
            tell_if_idle(project, bal_export_get_option(i)->name, bal_export_get_option(i)->uses);
}

static gboolean run_export(const BalCommand *command, GStrv *words, GError **error)
{
    if (!parse_words(command, words, error))
        return FALSE;

    const char *path = (*words)[1];
    g_autoptr(BalProject) project = bal_cli_load_for_packing(path, error);
    if (!project || !override_settings(project, error) ||
        !bal_cli_follow_links(project, path, reloads_links, &(guint){0}, error))
        return FALSE;
    tell_idle_options(project);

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
