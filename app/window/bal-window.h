/* One project's window. It composes the pages, and saves. */
#pragma once

#include "bal-editor.h"

#include <adwaita.h>

#define BAL_TYPE_WINDOW (bal_window_get_type())
G_DECLARE_FINAL_TYPE(BalWindow, bal_window, BAL, WINDOW, AdwApplicationWindow)

/* These make a window of the running application, and show it. */
BalWindow *bal_window_open(BalDocument *document);
BalWindow *bal_window_open_path(const char *path, GError **error);
void bal_window_open_unsaved(const BalProject *project, const char *name);

/* Shows the import dialog over a project's window, or the welcome window. */
void bal_window_import(gpointer window, const char *path);

/* The window that has an absolute path open, or NULL. */
BalWindow *bal_window_find(GtkApplication *application, const char *path);

BalDocument *bal_window_get_document(BalWindow *self);
