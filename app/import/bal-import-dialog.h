/* Previews a file, and adds it to the open project or emits "created" with a new BalProject and its name. */
#pragma once

#include "bal-editor.h"

#include <adwaita.h>

#define BAL_TYPE_IMPORT_DIALOG (bal_import_dialog_get_type())
G_DECLARE_FINAL_TYPE(BalImportDialog, bal_import_dialog, BAL, IMPORT_DIALOG, AdwWindow)

/* `editor` is that of the `parent` window, or NULL. `for_sprites` begins with the file read as sprites for it. */
BalImportDialog *bal_import_dialog_present(gpointer parent, BalEditor *editor, const char *path, gboolean for_sprites);
