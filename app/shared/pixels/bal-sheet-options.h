/* The button beside a palette whose popover sets how many tiles a row has, and how they are shown. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_SHEET_OPTIONS (bal_sheet_options_get_type())
G_DECLARE_FINAL_TYPE(BalSheetOptions, bal_sheet_options, BAL, SHEET_OPTIONS, BalPanel)

/* `view` is the BalSheetView that it serves, and must last as long. */
void bal_sheet_options_serve(BalSheetOptions *self, gpointer view);
