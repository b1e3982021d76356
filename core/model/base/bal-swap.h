/* Changes several files of a folder as one step. */
#pragma once

#include <glib.h>

typedef struct {
    const char *name;
    GBytes *contents; /* NULL removes the file */
} BalFileChange;

/* Makes the changes in order, and the folder and its subfolders if need be. After a failure everything is as it was.
 * `purpose` is as for bal_staging_new(). */
gboolean bal_swap_files(const char *folder, const char *purpose, const BalFileChange *changes, int count,
                        GError **error);
