/* Bringing a project up to date with a master that has changed. */
#pragma once

#include "bal-project.h"

typedef enum {
    BAL_READ_MERGED,      /* the project's changes are all kept beside the master's */
    BAL_READ_OVERLAPPING, /* where both had changed one part, it is the master's */
    BAL_READ_WHOLE,       /* the two cannot be joined, so all but the project's settings is the master's */
} BalReadOutcome;

/* Returns a new version of a project that has a master. `project_path` is NULL while it has no file. */
BalProject *bal_project_read_master_again(const BalProject *project, const char *project_path, BalReadOutcome *outcome,
                                          GError **error);
