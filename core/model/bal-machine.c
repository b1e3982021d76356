#include "bal-machine.h"

#include "bal-error.h"

#include <glib/gi18n.h>

static const BalMachine zx48 = {
    .name = "zx48",
    .title = "ZX Spectrum 48K",
    .video = "zx",
    .columns = 32,
    .rows = 24,
    .bits_per_pixel = 1,
    .colour_bytes_per_char = 1,
    .colour_count = 16,
    .default_ink = 7,
    .default_paper = 0,
    .default_memory_limit = 24 * 1024,
};

const BalMachine *const bal_machines[] = {&zx48, NULL};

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
