/* The machine, the banks that rooms may go to, how full each is, and the current room's pin. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_BANK_PANEL (bal_bank_panel_get_type())
G_DECLARE_FINAL_TYPE(BalBankPanel, bal_bank_panel, BAL, BANK_PANEL, BalPanel)
