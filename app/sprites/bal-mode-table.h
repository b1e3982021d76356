/* A sprite at one place in every draw mode, with and without its attributes. A click gives the chosen sprite that way.
 */
#pragma once

#include "bal-clash.h"
#include "bal-panel.h"

#define BAL_TYPE_MODE_TABLE (bal_mode_table_get_type())
G_DECLARE_FINAL_TYPE(BalModeTable, bal_mode_table, BAL, MODE_TABLE, BalPanel)

/* `at` is a pixel of the screen. */
void bal_mode_table_show(BalModeTable *self, const BalScreen *scenery, const BalFigure *figure, BalPoint at,
                         gboolean with_marks);
