#include "bal-application.h"
#include "bal-language.h"

int main(int argc, char **argv)
{
    bal_set_up_language();
    g_set_application_name("Baldosa");

    g_autoptr(GApplication) application = bal_application_new();
    return g_application_run(application, argc, argv);
}
