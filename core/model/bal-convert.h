/* Moving a project to another machine. */
#pragma once

#include "bal-project.h"

/* For a machine with the same video. Banks begin as the new machine's usual ones, and pins to them are dropped. */
BalProject *bal_project_convert(const BalProject *project, const BalMachine *machine);
