/* Converts the project to another machine, showing first how its rooms would look and what would be lost. */
#pragma once

#include "bal-editor.h"

#include <adwaita.h>

#define BAL_TYPE_CONVERT_DIALOG (bal_convert_dialog_get_type())
G_DECLARE_FINAL_TYPE(BalConvertDialog, bal_convert_dialog, BAL, CONVERT_DIALOG, AdwWindow)

void bal_convert_dialog_present(GtkWindow *parent, BalEditor *editor);
