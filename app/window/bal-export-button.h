/* Exports on another thread, and says how it went. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_EXPORT_BUTTON (bal_export_button_get_type())
G_DECLARE_FINAL_TYPE(BalExportButton, bal_export_button, BAL, EXPORT_BUTTON, BalPanel)

/* Asks where and how, and then exports. */
void bal_export_button_ask(BalExportButton *self);

/* Exports as before. It asks first where there is no folder yet, or the project names one outside its own that the user
 * has not seen. */
void bal_export_button_repeat(BalExportButton *self);

/* The same, but a project that came from an engine's game is written back instead. */
void bal_export_button_hand_over(BalExportButton *self);
