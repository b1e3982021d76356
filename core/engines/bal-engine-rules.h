/* What a project's engine says of it while it is edited. A project with no engine has nothing of these. */
#pragma once

#include "bal-engine.h"

/* A BalFinding for each rule that it breaks. The caller frees the array, which owns the messages. */
GArray *bal_project_check_for_engine(const BalProject *project);

/* Adds those to the findings of other checks, keeping errors first. Returns `findings`. */
GArray *bal_findings_add_engine(GArray *findings, const BalProject *project);

/* A line for each of the first few things that the game's scripts name by number and an edit would renumber; or NULL.
 * The caller frees it. */
char *bal_tell_renumbering(const BalProject *before, const BalProject *after);

/* Of BalEngineCost. The caller frees it. */
GArray *bal_project_weigh_for_engine(const BalProject *project);
