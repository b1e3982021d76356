#include "bal-application.h"
#include "bal-language.h"
#include "bal-manual.h"

int main(int argc, char **argv)
{
    bal_set_up_language();
    g_set_application_name("Baldosa");
    bal_manual_look_beside(argv[0]);

    g_autoptr(GApplication) application = bal_application_new();
    return g_application_run(application, argc, argv);
}
