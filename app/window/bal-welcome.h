/* The window that is shown while no project is open. */
#pragma once

#include <adwaita.h>

#define BAL_TYPE_WELCOME (bal_welcome_get_type())
G_DECLARE_FINAL_TYPE(BalWelcome, bal_welcome, BAL, WELCOME, AdwApplicationWindow)
