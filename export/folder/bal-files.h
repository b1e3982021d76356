/* The files of an export, before they are written. */
#pragma once

#include <glib.h>

/* Contents (GBytes) by name. A name may have subfolders, with / between them. */
typedef GTree BalFiles;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BalFiles, g_tree_unref)

BalFiles *bal_files_new(void);

/* Takes over `name` and `contents`. */
void bal_files_add(BalFiles *files, char *name, GString *contents);

/* Takes over `name`, and a reference of its own to `contents`. */
void bal_files_add_bytes(BalFiles *files, char *name, GBytes *contents);

/* Whether a name stays within its folder on every system: parts of letters, digits, _, - and dots, none of which begins
 * or ends with a dot. Only such names may be added. */
gboolean bal_file_name_is_safe(const char *name);
