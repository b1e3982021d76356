/* The options of an export: the model's own, and among them those that engines' writers define. */
#pragma once

#include "bal-project.h"

enum { BAL_MOST_OPTIONS = 32 };

/* In the order in which to offer them. NULL past the last. */
const BalOption *bal_export_get_option(int index);

/* bal_project_load_summed(), which also refuses a setting that no engine has or that is out of its range. `checksum`
 * may be NULL. The caller owns the project and the checksum. */
BalProject *bal_export_load_project(const char *path, char **checksum, GError **error);
