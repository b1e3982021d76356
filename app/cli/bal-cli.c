#include "bal-cli.h"

#include "bal-disk.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

gboolean bal_blame_call(GError **error)
{
    (*error)->domain = G_OPTION_ERROR;
    (*error)->code = G_OPTION_ERROR_BAD_VALUE;
    return FALSE;
}

static gboolean check_operands(const BalCommand *command, GStrv words, GError **error)
{
    /* GLib leaves the -- in place when a name after it begins with a dash. */
    char **dashes = words + 1;
    while (*dashes && !g_str_equal(*dashes, "--"))
        dashes++;
    g_autofree char *removed = *dashes;
    for (char **word = dashes; removed && *word; word++)
        word[0] = word[1];

    const char *const operands[] = {command->operand, command->second_operand, NULL};
    guint expected = 1;
    for (; operands[expected - 1]; expected++)
        if (!words[expected] || !*words[expected])
            return bal_wrong_call(error, _("%s is missing"), _(operands[expected - 1]));
    if (words[expected]) {
        g_autofree char *extra = g_filename_display_name(words[expected]);
        return bal_wrong_call(error, _("“%s” is one argument too many"), extra);
    }
    return TRUE;
}

/* GLib would read --usr=no as --usr. */
static gboolean check_flags(GStrv words, const GOptionEntry *entries, GError **error)
{
    for (const GOptionEntry *entry = entries; entry->long_name; entry++) {
        g_autofree char *start = g_strconcat("--", entry->long_name, "=", NULL);
        for (char **word = words; entry->arg == G_OPTION_ARG_NONE && *word && !g_str_equal(*word, "--"); word++)
            if (g_str_has_prefix(*word, start))
                return bal_wrong_call(error, _("--%s takes no value"), entry->long_name);
    }
    return TRUE;
}

/* A variable that a script has not set leaves an empty name. */
static gboolean check_file_names(const GOptionEntry *entries, GError **error)
{
    for (const GOptionEntry *entry = entries; entry->long_name; entry++)
        if (entry->arg == G_OPTION_ARG_FILENAME && g_strcmp0(*(char **)entry->arg_data, "") == 0)
            return bal_wrong_call(error, _("the name after --%s is empty"), entry->long_name);
    return TRUE;
}

gboolean bal_cli_parse(const BalCommand *command, GStrv *words, const GOptionEntry *entries,
                       const GOptionEntry *shared_entries, GError **error)
{
    g_autoptr(GOptionContext) context = g_option_context_new(_(command->usage));
    g_option_context_set_summary(context, _(command->summary));
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
    if (shared_entries)
        g_option_context_add_main_entries(context, shared_entries, GETTEXT_PACKAGE);
    return check_flags(*words, entries, error) &&
           (g_option_context_parse_strv(context, words, error) || bal_blame_call(error)) &&
           check_file_names(entries, error) && check_operands(command, *words, error);
}

gboolean bal_cli_require(const char *option, const char *value, GError **error)
{
    return (value && *value) || bal_wrong_call(error, _("%s is missing"), option);
}

gboolean bal_cli_parse_int(const char *option, const char *text, int least, int most, int *number, GError **error)
{
    if (!text)
        return TRUE;
    gboolean is_hex = g_str_has_prefix(text, "0x");
    gint64 value = 0;
    if (!g_ascii_string_to_signed(is_hex ? text + 2 : text, is_hex ? 16 : 10, least, most, &value, NULL))
        return bal_wrong_call(error, _("%s takes a number from %d to %d, not “%s”"), option, least, most, text);
    *number = (int)value;
    return TRUE;
}

gboolean bal_cli_check_choice(const char *option, const char *name, const char *const *choices, GError **error)
{
    if (!name || g_strv_contains(choices, name))
        return TRUE;
    g_autofree char *list = g_strjoinv(", ", (GStrv)choices);
    return bal_wrong_call(error, _("%s cannot be “%s”; choose from: %s"), option, name, list);
}

/* The same for every name and link of one file. NULL where there is no such file. */
static char *identify_file(const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFileInfo) info = g_file_query_info(file, G_FILE_ATTRIBUTE_ID_FILE, G_FILE_QUERY_INFO_NONE, NULL, NULL);
    return info ? g_strdup(g_file_info_get_attribute_string(info, G_FILE_ATTRIBUTE_ID_FILE)) : NULL;
}

gboolean bal_cli_is_same_file(const char *one, const char *other)
{
    g_autofree char *id = identify_file(one);
    g_autofree char *other_id = identify_file(other);
    return id && g_strcmp0(id, other_id) == 0;
}

gboolean bal_cli_protect_source(const char *source, const char *output, GError **error)
{
    if (!source || !output || !bal_cli_is_same_file(source, output))
        return TRUE;
    g_autofree char *name = g_filename_display_name(source);
    return bal_wrong_call(error, _("-o would overwrite %s, which is being read; choose another name"), name);
}

gboolean bal_cli_write(const char *path, GBytes *contents, GError **error)
{
    return bal_disk_write(path, g_bytes_get_data(contents, NULL), g_bytes_get_size(contents), error);
}

void bal_cli_tell(const char *message)
{
    g_printerr("%s\n", message);
}

void bal_cli_tell_notes(const GPtrArray *notes)
{
    for (guint i = 0; i < notes->len; i++)
        bal_cli_tell(notes->pdata[i]);
}

void bal_cli_tell_about(const char *path, const char *message)
{
    g_autofree char *name = g_filename_display_name(path);
    g_printerr("%s: %s\n", name, message);
}
