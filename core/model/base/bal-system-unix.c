#include "bal-system.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

GStrv bal_system_get_arguments(char **argv)
{
    return g_strdupv(argv);
}

/* The launcher of the self-contained archive says where that is. */
char *bal_system_find_installed(const char *path)
{
    const char *root = g_getenv("BALDOSA_ROOT");
    return g_build_filename(root ? root : BAL_PREFIX, path, NULL);
}

void bal_system_bind_translations(const char *folder)
{
    bindtextdomain(GETTEXT_PACKAGE, folder);
}

GStrv bal_system_split_command(const char *command, GError **error)
{
    GStrv words = NULL;
    g_shell_parse_argv(command, NULL, &words, error);
    return words;
}

char *bal_system_find_program(const char *name, const char *folder)
{
    return g_find_program_in_path(name);
}

char *bal_system_find_helper(const char *name)
{
    const char *root = g_getenv("BALDOSA_ROOT");
    return root ? g_build_filename(root, "bin", name, NULL) : g_find_program_in_path(name);
}

char *bal_system_find_opener(const char *ending)
{
    return NULL;
}

char *bal_system_respell(const char *path)
{
    return g_strdup(path);
}

const char *bal_system_replace(const char *staged, const char *target)
{
    return g_rename(staged, target) == 0 ? NULL : g_strerror(errno);
}
