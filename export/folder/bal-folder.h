/* Brings a folder up to date with an export, wholly or not at all. A hidden list in the folder gives the name and the
 * checksum of each file that the last export wrote, which is how they are told from the user's own. */
#pragma once

#include "bal-files.h"

typedef struct {
    int written, unchanged, removed; /* files */
    GStrv notes;                     /* the preview's, and the folder's */
} BalExportReport;

/* Each `format` keeps its own list, so that formats can share a folder. Fails, naming them, rather than replace files
 * that are not as some export left them. Subfolders are made as needed and removed once empty, and never reached
 * through a link. Counts the files in `report`.
 *
 * Where `generated` names a subfolder, the files outside it are the user's from the start: each is written only if
 * nothing has its name, and is never listed, replaced or removed. */
gboolean bal_folder_update(const char *folder, const char *format, const char *generated, BalFiles *files,
                           BalExportReport *report, GPtrArray *notes, GError **error);
