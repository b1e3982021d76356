/* Screens from pictures. */
#pragma once

#include "bal-importer.h"

/* Adds the picture or image that an importer left to its draft, as a screen that is named after the file. */
gboolean bal_import_add_screen(const BalSource *source, BalImported *imported, GError **error);
