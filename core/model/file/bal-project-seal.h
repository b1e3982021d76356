/* Tells a project that a command made, and that no one has changed since, from one that holds a person's work. The
 * command seals it with a checksum of its contents, which any edit breaks, in the window or in a text editor. */
#pragma once

#include "bal-project.h"

typedef enum {
    BAL_MADE_BY_HAND,
    BAL_MADE_FROM_FILES,   /* so running the commands again brings it back */
    BAL_MADE_FROM_PROJECT, /* by a command, from a project that was made by hand */
} BalProvenance;

BalProvenance bal_project_get_provenance(const BalProject *project);

/* The last step in making a draft. BAL_MADE_BY_HAND takes its seal away. */
void bal_project_seal(BalProject *draft, BalProvenance provenance);
