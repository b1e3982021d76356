/* What commands do to the projects that they read and write. */
#pragma once

#include "bal-project-seal.h"

/* Saves a project as -o says. Whatever `path` held is first kept as a backup, with a note, unless commands can make it
 * again. */
gboolean bal_cli_replace_project(BalProject *draft, BalProvenance provenance, const char *path, GError **error);

/* Of what a command makes of `source`. */
BalProvenance bal_cli_derive_provenance(const BalProject *source);

#define BAL_CLI_RELOAD_ENTRY(flag)                                                                           \
    {                                                                                                        \
        "reload-links", 0, 0, G_OPTION_ARG_NONE, flag, N_("Read linked pictures again, for this call"), NULL \
    }

/* With `reloads`, brings the draft of the project file `path` up to date with its linked pictures. Otherwise tells of
 * those that have changed or cannot be read, and adds their number to `*stale`. */
gboolean bal_cli_follow_links(BalProject *draft, const char *path, gboolean reloads, guint *stale, GError **error);

/* Fails if writing `output` would replace a picture that the project of the file `path` is linked to. */
gboolean bal_cli_protect_links(const BalProject *project, const char *path, const char *output, GError **error);
