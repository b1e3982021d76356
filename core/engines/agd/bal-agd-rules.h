/* What AGD cannot hold, or holds otherwise than a project shows it. */
#pragma once

#include "bal-project.h"

void bal_agd_check(const BalProject *project, GArray *findings);
