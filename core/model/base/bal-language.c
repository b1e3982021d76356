#include "bal-language.h"

#include "bal-system.h"

#include <glib/gi18n.h>
#include <locale.h>

void bal_set_up_language(void)
{
    setlocale(LC_ALL, "");
    /* Build scripts often run in the C locale, where GLib would print every letter past ASCII as “?”. */
    if (g_strcmp0(setlocale(LC_CTYPE, NULL), "C") == 0)
        setlocale(LC_CTYPE, "C.UTF-8");
    g_autofree char *installed = bal_system_find_installed(BAL_LOCALE_DIR);
    const char *chosen = g_getenv("BALDOSA_LOCALE_DIR");
    bal_system_bind_translations(chosen ? chosen : installed);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
}
