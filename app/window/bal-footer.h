/* The foot of the window: the memory in use, against a limit that the user sets there. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_FOOTER (bal_footer_get_type())
G_DECLARE_FINAL_TYPE(BalFooter, bal_footer, BAL, FOOTER, BalPanel)
