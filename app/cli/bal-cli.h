/* One row of the table of commands in main.c, and what the commands share. */
#pragma once

#include "bal-project.h"

/* A command runs with its words, the first being its own name. A G_OPTION_ERROR is a wrong call; any other error is
 * bad input. */
typedef struct BalCommand BalCommand;
struct BalCommand {
    const char *name;
    const char *operand, *second_operand; /* the files that it takes, or NULL */
    const char *usage;                    /* what follows the options in its help */
    const char *summary;                  /* all but the name to be translated */
    gboolean (*run)(const BalCommand *command, GStrv *words, GError **error);
};

extern const BalCommand bal_budget_command, bal_check_command, bal_convert_command, bal_encode_command,
    bal_export_command, bal_import_command, bal_new_command, bal_render_command, bal_write_back_command;

#define bal_wrong_call(error, ...) (g_set_error((error), G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, __VA_ARGS__), FALSE)

/* Makes a wrong call of an error that a library has set. Returns FALSE. */
gboolean bal_blame_call(GError **error);

/* Parses the words, leaving the operands from (*words)[1] on. `shared_entries` may be NULL. */
gboolean bal_cli_parse(const BalCommand *command, GStrv *words, const GOptionEntry *entries,
                       const GOptionEntry *shared_entries, GError **error);

/* `value` is what the option was given, or NULL. */
gboolean bal_cli_require(const char *option, const char *value, GError **error);

/* Leaves `number` as it is where `text` is NULL. */
gboolean bal_cli_parse_int(const char *option, const char *text, int least, int most, int *number, GError **error);

/* Fails unless `name` is NULL or among `choices`, which end in NULL. */
gboolean bal_cli_check_choice(const char *option, const char *name, const char *const *choices, GError **error);

/* Whether both paths lead to one file that exists. */
gboolean bal_cli_is_same_file(const char *one, const char *other);

/* Fails if writing `output` would replace `source`, under whatever name. Either may be NULL. */
gboolean bal_cli_protect_source(const char *source, const char *output, GError **error);

gboolean bal_cli_write(const char *path, GBytes *contents, GError **error);

/* Prints to standard error. */
void bal_cli_tell(const char *message);
void bal_cli_tell_notes(const GPtrArray *notes);
void bal_cli_tell_about(const char *path, const char *message);
