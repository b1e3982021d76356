/* Writes a project back into its engine's game, and asks all that the user must be asked about that game. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_WRITE_BACK_BUTTON (bal_write_back_button_get_type())
G_DECLARE_FINAL_TYPE(BalWriteBackButton, bal_write_back_button, BAL, WRITE_BACK_BUTTON, BalPanel)

/* The project must have a master. */
void bal_write_back_button_write(BalWriteBackButton *self);
