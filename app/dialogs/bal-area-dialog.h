/* Changes the size of every room and its place on the screen, showing first what would be cut. */
#pragma once

#include "bal-editor.h"

#include <adwaita.h>

#define BAL_TYPE_AREA_DIALOG (bal_area_dialog_get_type())
G_DECLARE_FINAL_TYPE(BalAreaDialog, bal_area_dialog, BAL, AREA_DIALOG, AdwWindow)

void bal_area_dialog_present(GtkWindow *parent, BalEditor *editor);
