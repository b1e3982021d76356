/* Previews a file, and makes a new project of it or adds it to the open one. */
#pragma once

#include <adwaita.h>

#define BAL_TYPE_IMPORT_DIALOG (bal_import_dialog_get_type())
G_DECLARE_FINAL_TYPE(BalImportDialog, bal_import_dialog, BAL, IMPORT_DIALOG, AdwWindow)

/* `parent` is a project's window, or the welcome window. */
void bal_import_dialog_open(gpointer parent, const char *path);

/* The same, beginning with the file read as sprites for the window's project. */
void bal_import_dialog_open_for_sprites(gpointer parent, const char *path);
