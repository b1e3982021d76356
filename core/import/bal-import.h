/* Making a project of a file in someone else's format. docs/reference/import.md describes the formats. */
#pragma once

#include "bal-importer.h"

/* Returns a new project, or a new version of `options->into`, and fills a new report. Notes and errors begin with the
 * file's name. The caller owns what all these return, and gets NULL with an error. */
BalProject *bal_import(const char *path, const BalImportOptions *options, BalImportReport *report, GError **error);

/* Only the file's map, uncut. The notes are appended to an array that owns them. */
BalLayout *bal_import_map(const char *path, const BalImportOptions *options, GPtrArray *notes, GError **error);

/* Has the right importer read a file. Nothing is cut up. */
gboolean bal_imported_read(BalSource *source, BalImported *imported, GError **error);

/* The tiles in a file of any format, for the machine and tile size of `project`. Of `asked`, only the colour order and
 * the palette count. Notes and errors name the file. */
BalTileset *bal_import_tileset(const char *path, const BalProject *project, const BalImportOptions *asked,
                               BalImportReport *report, GError **error);
