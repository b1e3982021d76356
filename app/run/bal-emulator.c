#include "bal-emulator.h"

#include "bal-error.h"
#include "bal-preferences.h"
#include "bal-system.h"

#include <glib/gi18n.h>

#define GROUP "emulators"
#define ROM_FOLDER "spectrum-roms"

/* Fuse cannot start a tape with the free OpenSE ROM, so its debugger types LOAD "" into that ROM's routine for keys. */
static const char type_load[] = "set $k 0x0D2222EF\nbreak 0x10A6 if $k\ncommands 1\nset 23560 $k & 255\n"
                                "set 23611 [23611] | 32\nset $k $k / 256\ncontinue\nend";

/* Where Debian's Fuse would find a ROM, or NULL. */
static char *find_rom(const char *name)
{
    g_autofree char *path = g_build_filename(g_get_home_dir(), "." ROM_FOLDER, name, NULL);
    for (const char *const *folder = g_get_system_data_dirs(); !g_file_test(path, G_FILE_TEST_EXISTS); folder++) {
        if (!*folder)
            return NULL;
        g_free(path);
        path = g_build_filename(*folder, ROM_FOLDER, name, NULL);
    }
    return g_steal_pointer(&path);
}

static void add_fuse_options(GStrvBuilder *words, const BalMachine *machine, const char *path)
{
    g_autofree char *original = find_rom(machine->rom_file);
    g_autofree char *opense = find_rom("opense.rom");
    g_autofree char *stub = find_rom("opense-stub.rom");
    g_strv_builder_add_many(words, "--machine", machine->emulated_as, NULL);
    /* The demo is silent, and without a sound card Fuse would stop at a complaint. */
    g_strv_builder_add(words, "--no-sound");
    if (original || !opense || !stub)
        g_strv_builder_add(words, "--auto-load");
    else
        g_strv_builder_add_many(words, "--rom-48", opense, "--rom-128-0", stub, "--rom-128-1", opense, "--no-auto-load",
                                "--debugger-command", type_load, NULL);
    g_strv_builder_add_many(words, "--tape", path, NULL);
}

/* The free C-BIOS comes with openMSX. */
static void add_openmsx_options(GStrvBuilder *words, const BalMachine *machine, const char *path)
{
    g_strv_builder_add_many(words, "-machine", machine->emulated_as, "-carta", path, NULL);
}

typedef struct {
    const char *family; /* its key in the settings */
    const char *format;
    const char *title; /* and the name of its folder on Windows */
    const char *programs[4];
    void (*add_options)(GStrvBuilder *words, const BalMachine *machine, const char *path);
} Emulator;

static const Emulator emulators[] = {
    [BAL_EMULATOR_FUSE] = {"zx", "tap", "Fuse", {"fuse", "fuse-gtk", "fuse-sdl"}, add_fuse_options},
    [BAL_EMULATOR_OPENMSX] = {"msx", "rom", "openMSX", {"openmsx"}, add_openmsx_options},
};

static const Emulator *get_emulator(const BalMachine *machine)
{
    return &emulators[machine->emulator];
}

const char *bal_emulator_get_format(const BalMachine *machine)
{
    return get_emulator(machine)->format;
}

const char *bal_emulator_get_title(const BalMachine *machine)
{
    return get_emulator(machine)->title;
}

char *bal_emulator_get_command(const BalMachine *machine)
{
    g_autoptr(GKeyFile) settings = bal_preferences_load();
    char *command = g_key_file_get_string(settings, GROUP, get_emulator(machine)->family, NULL);
    return command ? g_strstrip(command) : g_strdup("");
}

gboolean bal_emulator_set_command(const BalMachine *machine, const char *command, GError **error)
{
    g_autoptr(GKeyFile) settings = bal_preferences_load();
    g_key_file_set_string(settings, GROUP, get_emulator(machine)->family, command);
    return bal_preferences_save(settings, error);
}

static GStrv get_usual_words(const BalMachine *machine, const char *path, GError **error)
{
    const Emulator *emulator = get_emulator(machine);
    for (const char *const *name = emulator->programs; *name; name++) {
        g_autofree char *program = bal_system_find_program(*name, emulator->title);
        if (!program)
            continue;
        g_autoptr(GStrvBuilder) words = g_strv_builder_new();
        g_strv_builder_add(words, program);
        emulator->add_options(words, machine, path);
        return g_strv_builder_end(words);
    }
    g_autofree char *opener = bal_system_find_opener(emulator->format);
    if (opener)
        return g_strdupv((char *[]){opener, (char *)path, NULL});
    g_set_error(error, BAL_ERROR, BAL_ERROR_INVALID, _("%s was not found. Install it, or name another emulator."),
                emulator->title);
    return NULL;
}

static char *find_program(const char *name, GError **error)
{
    g_autofree char *path =
        g_str_has_prefix(name, "~/") ? g_build_filename(g_get_home_dir(), name + 2, NULL) : g_strdup(name);
    char *program = g_find_program_in_path(path);
    if (!program)
        g_set_error(error, BAL_ERROR, BAL_ERROR_INVALID,
                    _("The program “%s” was not found. A path with spaces needs quotes."), name);
    return program;
}

GStrv bal_emulator_get_words(const BalMachine *machine, const char *command, const char *path, GError **error)
{
    if (!*command)
        return get_usual_words(machine, path, error);

    g_auto(GStrv) typed = bal_system_split_command(command, error);
    g_autofree char *program = typed ? find_program(typed[0], error) : NULL;
    if (!program)
        return NULL;

    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    guint marks = 0;
    g_strv_builder_add(words, program);
    for (char **argument = typed + 1; *argument; argument++) {
        g_autoptr(GString) word = g_string_new(*argument);
        marks += g_string_replace(word, "%f", path, 0);
        g_strv_builder_add(words, word->str);
    }
    if (marks == 0)
        g_strv_builder_add(words, path);
    return g_strv_builder_end(words);
}
