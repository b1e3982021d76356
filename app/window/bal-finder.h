/* Finds a command, a room, a tile or any other asset by its name, and runs it or goes to it. */
#pragma once

#include "bal-editor.h"

#include <adwaita.h>

#define BAL_TYPE_FINDER (bal_finder_get_type())
G_DECLARE_FINAL_TYPE(BalFinder, bal_finder, BAL, FINDER, AdwWindow)

void bal_finder_present(AdwViewStack *pages, BalEditor *editor);
