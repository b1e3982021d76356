/* Asks where and how to export, and shows the result. It stores the answers in the project, and then emits "approved".
 */
#pragma once

#include "bal-editor.h"

#include <adwaita.h>

#define BAL_TYPE_EXPORT_DIALOG (bal_export_dialog_get_type())
G_DECLARE_FINAL_TYPE(BalExportDialog, bal_export_dialog, BAL, EXPORT_DIALOG, AdwWindow)

GtkWindow *bal_export_dialog_new(BalEditor *editor);
