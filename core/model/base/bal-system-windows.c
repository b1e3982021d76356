#include "bal-system.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <shellapi.h>
#include <shlwapi.h>

/* libintl's, which takes any path; its header declares it only for some compilers. */
extern wchar_t *libintl_wbindtextdomain(const char *domain,
                                        const wchar_t *folder); // NOLINT(readability-redundant-declaration)

enum { REPLACING_TRIES = 10, MICROSECONDS_BETWEEN_TRIES = 50 * 1000, LONGEST_PATH = 4096 };

GStrv bal_system_get_arguments(char **argv)
{
    return g_win32_get_command_line();
}

char *bal_system_find_installed(const char *path)
{
    g_autofree char *root = g_win32_get_package_installation_directory_of_module(NULL);
    return g_canonicalize_filename(path, root);
}

void bal_system_bind_translations(const char *folder)
{
    g_autofree gunichar2 *wide = g_utf8_to_utf16(folder, -1, NULL, NULL, NULL);
    libintl_wbindtextdomain(GETTEXT_PACKAGE, wide);
}

GStrv bal_system_split_command(const char *command, GError **error)
{
    g_autofree gunichar2 *wide = g_utf8_to_utf16(command, -1, NULL, NULL, error);
    if (!wide)
        return NULL;
    int count = 0;
    wchar_t **parts = CommandLineToArgvW(wide, &count);
    GStrv words = g_new0(char *, count + 1);
    for (int i = 0; i < count; i++)
        words[i] = g_utf16_to_utf8(parts[i], -1, NULL, NULL, NULL);
    LocalFree(parts);
    return words;
}

char *bal_system_find_program(const char *name, const char *folder)
{
    static const struct {
        const char *variable, *below;
    } places[] = {{"ProgramFiles", ""}, {"ProgramFiles(x86)", ""}, {"LOCALAPPDATA", "Programs"}};
    char *program = g_find_program_in_path(name);
    for (gsize i = 0; !program && i < G_N_ELEMENTS(places); i++) {
        const char *root = g_getenv(places[i].variable);
        g_autofree char *path = root ? g_build_filename(root, places[i].below, folder, name, NULL) : NULL;
        program = path ? g_find_program_in_path(path) : NULL;
    }
    return program;
}

char *bal_system_find_helper(const char *name)
{
    g_autofree char *twin = g_strconcat(name, "w", NULL);
    char *program = g_find_program_in_path(twin);
    return program ? program : g_find_program_in_path(name);
}

char *bal_system_find_opener(const char *ending)
{
    g_autofree char *dotted = g_strconcat(".", ending, NULL);
    g_autofree gunichar2 *wide = g_utf8_to_utf16(dotted, -1, NULL, NULL, NULL);
    wchar_t path[LONGEST_PATH];
    DWORD length = G_N_ELEMENTS(path);
    if (AssocQueryStringW(ASSOCF_INIT_IGNOREUNKNOWN, ASSOCSTR_EXECUTABLE, wide, L"open", path, &length) != S_OK)
        return NULL;
    return g_utf16_to_utf8(path, -1, NULL, NULL, NULL);
}

char *bal_system_respell(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree gunichar2 *wide = g_utf8_to_utf16(path, -1, NULL, NULL, NULL);
    WIN32_FIND_DATAW found;
    gboolean has_name = wide && *g_path_skip_root(path) && !strpbrk(path, "*?<>\"");
    HANDLE search = has_name ? FindFirstFileW(wide, &found) : INVALID_HANDLE_VALUE;
    if (search == INVALID_HANDLE_VALUE)
        return g_strdup(path);
    FindClose(search);
    g_autofree char *name = g_utf16_to_utf8(found.cFileName, -1, NULL, NULL, NULL);
    char *spelled = g_build_filename(folder, name, NULL);
    spelled[0] = g_ascii_toupper(spelled[0]); /* the drive */
    return spelled;
}

/* A file that is open cannot be replaced. Virus scanners and indexers open every file, but not for long. */
const char *bal_system_replace(const char *staged, const char *target)
{
    g_autofree char *name = g_path_get_basename(target);
    if (g_regex_match_simple("[<>:\"|?*]|^(con|prn|aux|nul|com[1-9]|lpt[1-9])(\\.|$)", name, G_REGEX_CASELESS, 0))
        return _("Windows does not allow that name");
    for (int tries = 1; g_rename(staged, target) != 0; tries++) {
        if (errno != EACCES)
            return g_strerror(errno);
        if (tries == REPLACING_TRIES)
            return _("another program has it open, or it is protected");
        g_usleep(MICROSECONDS_BETWEEN_TRIES);
    }
    return NULL;
}
