/* Asks for a machine and a play area, and emits "created" with a new BalProject. */
#pragma once

#include <adwaita.h>

#define BAL_TYPE_NEW_DIALOG (bal_new_dialog_get_type())
G_DECLARE_FINAL_TYPE(BalNewDialog, bal_new_dialog, BAL, NEW_DIALOG, AdwWindow)
