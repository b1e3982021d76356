/* baldosa-cli: finds the command, and turns its outcome into an exit status. */
#include "bal-cli.h"
#include "bal-language.h"
#include "bal-system.h"

#include <glib/gi18n.h>
#include <stdio.h>

#define PROGRAM "baldosa-cli"

enum { EXIT_DONE, EXIT_BAD_INPUT, EXIT_WRONG_CALL };

static const BalCommand *const commands[] = {
    &bal_new_command,    &bal_import_command, &bal_convert_command, &bal_export_command, &bal_write_back_command,
    &bal_budget_command, &bal_render_command, &bal_check_command,   &bal_encode_command,
};

static char *describe_commands(void)
{
    GString *text = g_string_new(_("Commands:"));
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
        g_string_append_printf(text, "\n  %-12s%s", commands[i]->name, _(commands[i]->summary));
    return g_string_free(text, FALSE);
}

static gboolean run_without_command(GStrv *words, GError **error)
{
    gboolean wants_version = FALSE;
    const GOptionEntry entries[] = {
        {"version", 0, 0, G_OPTION_ARG_NONE, &wants_version, N_("Show the version"), NULL},
        G_OPTION_ENTRY_NULL,
    };
    g_autofree char *list = describe_commands();
    g_autoptr(GOptionContext) context = g_option_context_new(_("COMMAND"));
    g_option_context_set_summary(context, list);
    g_option_context_set_description(context, _("“baldosa-cli COMMAND --help” lists a command's options."));
    g_option_context_set_strict_posix(context, TRUE);
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
    if (!g_option_context_parse_strv(context, words, error))
        return FALSE;

    if (wants_version) {
        g_print("%s %s\n", PROGRAM, BAL_VERSION);
        return TRUE;
    }
    if (!(*words)[1])
        return bal_wrong_call(error, "%s\n%s", _("a command is missing"), list);
    g_autofree char *word = g_filename_display_name((*words)[1]);
    return bal_wrong_call(error, _("“%s” is not a command"), word);
}

static const BalCommand *find_command(const char *name)
{
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
        if (g_strcmp0(commands[i]->name, name) == 0)
            return commands[i];
    return NULL;
}

int main(int argc, char **argv)
{
    bal_set_up_language();
    g_auto(GStrv) all_words = bal_system_get_arguments(argv);
    const BalCommand *command = find_command(all_words[1]);
    g_autofree char *name = g_strjoin(" ", PROGRAM, command ? command->name : NULL, NULL);
    g_set_prgname(name);

    g_auto(GStrv) words = g_strdupv(command ? all_words + 1 : all_words);
    g_autoptr(GError) error = NULL;
    if (command ? command->run(command, &words, &error) : run_without_command(&words, &error)) {
        if (fflush(stdout) == 0 && !ferror(stdout))
            return EXIT_DONE;
        bal_cli_tell(_("standard output cannot be written"));
        return EXIT_BAD_INPUT;
    }
    if (error->domain != G_OPTION_ERROR) {
        bal_cli_tell(error->message);
        return EXIT_BAD_INPUT;
    }
    g_printerr(_("%s: %s\nTry “%s --help”.\n"), name, error->message, name);
    return EXIT_WRONG_CALL;
}
