/* Finding a project's things among those of a fresh import, where no origins say which is which. */
#pragma once

#include "bal-project.h"

/* Gives the draft's master the origins that `read` has for the things of the same number. Object types go by name, and
 * objects by their room, type and place. */
void bal_pair_with_import(BalProject *draft, const BalProject *read);

/* Whether it has at least as many rooms, of the same size, and most of their cells are the same. */
gboolean bal_project_resembles(const BalProject *project, const BalProject *read);
