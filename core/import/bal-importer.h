/* One row of the table of formats in bal-import.c. An importer says what a file holds, and bal-import-build.c makes
 * the project. Neither names the file in notes and errors: their caller does. */
#pragma once

#include "bal-import.h"

/* What a file holds. A part that it lacks is NULL. */
typedef struct {
    BalLayout *map;   /* the whole world */
    GPtrArray *tiles; /* of BalPicture */
} BalImported;

void bal_imported_clear(BalImported *imported);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BalImported, bal_imported_clear)

typedef struct {
    const char *path;
    GBytes *contents;
    const BalImportOptions *options;
    GPtrArray *notes;
} BalSource;

typedef struct {
    gboolean (*recognises)(const BalSource *source);
    gboolean (*read)(const BalSource *source, BalImported *imported, GError **error);
} BalImporter;

extern const BalImporter bal_asm_importer, bal_csv_importer, bal_png_importer;

#define bal_note(notes, ...) g_ptr_array_add((notes), g_strdup_printf(__VA_ARGS__))

/* Puts a file's name before the notes from `first` on. */
void bal_prefix_notes_with_path(GPtrArray *notes, guint first, const char *path);

/* `suffix` is in lower case; the path's may be in either. */
gboolean bal_source_has_suffix(const BalSource *source, const char *suffix);

BalProject *bal_import_build(const BalImported *imported, const BalImportOptions *options, GPtrArray *notes,
                             GError **error);
