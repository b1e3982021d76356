/* The corner and the size of the chosen screen, or of the chosen place, as numbers. */
#pragma once

#include "bal-panel.h"
#include "bal-screen-commands.h"

#define BAL_TYPE_CELLS_FORM (bal_cells_form_get_type())
G_DECLARE_FINAL_TYPE(BalCellsForm, bal_cells_form, BAL, CELLS_FORM, BalPanel)

GtkWidget *bal_cells_form_new(BalGripped what);
