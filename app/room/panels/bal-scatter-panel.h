/* Scatters the stamp, at a chosen density. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_SCATTER_PANEL (bal_scatter_panel_get_type())
G_DECLARE_FINAL_TYPE(BalScatterPanel, bal_scatter_panel, BAL, SCATTER_PANEL, BalPanel)

/* Takes the editor, since a key may call for it before the panel has been on show. */
void bal_scatter_panel_scatter(BalScatterPanel *self, BalEditor *editor);
