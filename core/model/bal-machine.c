#include "bal-machine.h"

#include "bal-error.h"

#include <glib/gi18n.h>

#define SPECTRUM                                                                                                   \
    .video = "zx", .columns = 32, .rows = 24, .bits_per_pixel = 1, .colour_bytes_per_char = 1, .colour_count = 16, \
    .default_ink = 7, .default_paper = 0, .default_memory_limit = 24 * 1024

static const BalMachine zx48 = {.name = "zx48", .title = "ZX Spectrum 48K", SPECTRUM};

/* Banks 2 and 5 are always in view. A game usually lives in bank 0, and the system keeps things in bank 7. */
static const BalMachine zx128 = {
    .name = "zx128",
    .title = "ZX Spectrum 128K",
    SPECTRUM,
    .banks = 1 << 0 | 1 << 1 | 1 << 3 | 1 << 4 | 1 << 6 | 1 << 7,
    .default_banks = 1 << 1 | 1 << 3 | 1 << 4 | 1 << 6,
    .contended_banks = 1 << 1 | 1 << 3 | 1 << 5 | 1 << 7,
};

const BalMachine *const bal_machines[] = {&zx48, &zx128, NULL};

const BalMachine *bal_machine_find(const char *name, GError **error)
{
    g_autoptr(GString) known = g_string_new(NULL);
    for (const BalMachine *const *machine = bal_machines; *machine; machine++) {
        if (g_str_equal((*machine)->name, name))
            return *machine;
        g_string_append_printf(known, "%s%s", known->len ? ", " : "", (*machine)->name);
    }
    g_set_error(error, BAL_ERROR, BAL_ERROR_INVALID, _("“%s” is not a machine; choose from: %s"), name, known->str);
    return NULL;
}
