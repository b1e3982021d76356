/* Asks which emulator F5 opens. */
#pragma once

#include "bal-machine.h"

#include <adwaita.h>

#define BAL_TYPE_EMULATOR_DIALOG (bal_emulator_dialog_get_type())
G_DECLARE_FINAL_TYPE(BalEmulatorDialog, bal_emulator_dialog, BAL, EMULATOR_DIALOG, AdwWindow)

/* The dialog emits "saved" once the command is stored. */
GtkWindow *bal_emulator_dialog_present(GtkWindow *parent, const BalMachine *machine);
