/* Brings a folder up to date with an export, wholly or not at all. A hidden list in the folder gives the name and the
 * checksum of each file that the last export wrote, which is how they are told from the user's own. */
#pragma once

#include "bal-export.h"

/* Contents (GBytes) by file name. */
typedef GTree BalFiles;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BalFiles, g_tree_unref)

BalFiles *bal_files_new(void);

/* Takes over `name` and `contents`. */
void bal_files_add(BalFiles *files, char *name, GString *contents);

/* Takes over `name`, and a reference of its own to `contents`. */
void bal_files_add_bytes(BalFiles *files, char *name, GBytes *contents);

/* Each `format` keeps its own list, so that formats can share a folder. Fails, naming them, rather than replace files
 * that are not as some export left them. Counts the files in `report`. */
gboolean bal_folder_update(const char *folder, const char *format, BalFiles *files, BalExportReport *report,
                           GPtrArray *notes, GError **error);
