#include "bal-application.h"

#include <glib/gi18n.h>
#include <locale.h>

int main(int argc, char **argv)
{
    setlocale(LC_ALL, "");
    const char *translations = g_getenv("BALDOSA_LOCALE_DIR");
    bindtextdomain(GETTEXT_PACKAGE, translations ? translations : BAL_LOCALE_DIR);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
    g_set_application_name("Baldosa");

    g_autoptr(GApplication) application = bal_application_new();
    return g_application_run(application, argc, argv);
}
