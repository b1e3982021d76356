/* Opens projects, each in a window of its own, and holds the actions that belong to no one window. */
#pragma once

#include <adwaita.h>

#define BAL_TYPE_APPLICATION (bal_application_get_type())
G_DECLARE_FINAL_TYPE(BalApplication, bal_application, BAL, APPLICATION, AdwApplication)

GApplication *bal_application_new(void);
