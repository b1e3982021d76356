/* Faults in a project that saving allows but a finished game should not have. docs/reference/rules.md describes them.
 */
#pragma once

#include "bal-finding.h"
#include "bal-project.h"

/* A BalFinding for each fault: errors first, and then by rooms. The caller frees the array, which owns the messages. */
GArray *bal_project_check(const BalProject *project);

/* The same, where it is known which cells the hero can touch: `reached` has a byte for each, room by room. */
GArray *bal_project_check_within(const BalProject *project, const guint8 *reached);

/* "room 3, cell (4, 0): ..." */
char *bal_finding_describe(const BalFinding *finding, const BalProject *project);

void bal_project_set_intended(BalProject *draft, BalId room, int warning, gboolean intended);
