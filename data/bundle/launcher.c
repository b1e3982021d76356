/* Each program in the bin folder of the self-contained archive. It runs its namesake in libexec with the archive's own
 * loader and libraries. It is linked statically, since the system may have no shell and no C library. */
#define _XOPEN_SOURCE 700

#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { NOT_STARTED = 127, WORDS_BEFORE = 5 };

/* These keep out the system's modules and drivers, which were built for other libraries. Baldosa unsets them for the
 * emulator. A value that begins with a slash lies in the archive. */
static const char *const settings[][2] = {
    {"FONTCONFIG_FILE", "/share/fonts/fonts.conf"},
    {"GCONV_PATH", "/lib/gconv"},
    {"GDK_DEBUG", "gl-disable"},
    {"GDK_PIXBUF_MODULE_FILE", "/lib/loaders.cache"},
    {"GIO_MODULE_DIR", "/lib/gio"},
    {"GSETTINGS_SCHEMA_DIR", "/share/glib-2.0/schemas"},
    {"GSK_RENDERER", "cairo"},
    {"GTK_EXE_PREFIX", "/lib/gtk"},
};

/* The result lasts until the program is replaced. */
static char *join(const char *first, const char *second, const char *third)
{
    size_t size = snprintf(NULL, 0, "%s%s%s", first, second, third) + 1;
    char *text = malloc(size);
    if (!text)
        exit(NOT_STARTED);
    snprintf(text, size, "%s%s%s", first, second, third);
    return text;
}

static void set_environment(const char *root)
{
    const char *names = "BALDOSA_ROOT";
    for (size_t i = 0; i < sizeof settings / sizeof *settings; i++) {
        setenv(settings[i][0], join(settings[i][1][0] == '/' ? root : "", settings[i][1], ""), 1);
        names = join(names, " ", settings[i][0]);
    }
    const char *folders = getenv("XDG_DATA_DIRS");
    setenv("XDG_DATA_DIRS", join(root, "/share:", folders && *folders ? folders : "/usr/local/share:/usr/share"), 1);
    setenv("BALDOSA_VARIABLES", names, 1);
    setenv("BALDOSA_ROOT", root, 1);
}

int main(int argc, char **argv)
{
    char path[PATH_MAX];
    char **words = calloc(WORDS_BEFORE + argc + 1, sizeof *words);
    if (!words || !(realpath("/proc/self/exe", path) || realpath(argv[0], path))) {
        perror(argv[0]);
        return NOT_STARTED;
    }
    char *name = basename(join(path, "", ""));
    const char *root = dirname(dirname(path));
    set_environment(root);

    char *const before[WORDS_BEFORE + 1] = {
        join(root, "/lib/loader", ""), "--library-path", join(root, "/lib", ""), "--argv0", name,
        join(root, "/libexec/", name)};
    for (int i = 0; i < WORDS_BEFORE + argc; i++)
        words[i] = i <= WORDS_BEFORE ? before[i] : argv[i - WORDS_BEFORE];
    execv(before[0], words);
    perror(before[0]);
    return NOT_STARTED;
}
