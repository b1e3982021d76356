/* The checks that need to know how a machine draws. */
#pragma once

#include "bal-checks.h"

/* The findings of bal_project_check_within(), after an error for each tileset that does not fit in video memory. */
GArray *bal_project_find_problems(const BalProject *project, const guint8 *reached);
