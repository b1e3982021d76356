/* Taking a project to another machine, and saying what that costs. */
#pragma once

#include "bal-project.h"

/* A machine with a palette gets the project's colours as its own. Adds to `notes` a translated sentence for each thing
 * that is lost or that no longer fits, and none if nothing is. */
BalProject *bal_project_change_machine(const BalProject *project, const BalMachine *machine, GPtrArray *notes);
