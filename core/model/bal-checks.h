/* Faults in a project that saving allows but a finished game should not have. */
#pragma once

#include "bal-project.h"

typedef struct {
    BalId room;
    BalPoint cell; /* in tiles */
    char *message; /* translated; it does not repeat the place */
} BalFinding;

/* A BalFinding for each fault, by rooms. */
GArray *bal_project_check(const BalProject *project);

/* "room 3, cell (4, 0): ..." */
char *bal_finding_describe(const BalFinding *finding, const BalProject *project);
