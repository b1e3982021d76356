/* The options of every command that packs rooms. They override the project's settings for one call. */
#pragma once

#include "bal-project.h"

extern const GOptionEntry bal_cli_packing_entries[];

/* Returns a draft of the project with what those entries were given. */
BalProject *bal_cli_load_for_packing(const char *path, GError **error);
