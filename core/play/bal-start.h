/* Where play begins in a room that the user has picked. */
#pragma once

#include "bal-project.h"

/* In the start room, the project's start. Elsewhere, the place nearest the middle where the hero can stand still and
 * come to no harm, or failing that the middle. */
BalPoint bal_choose_start(const BalProject *project, int room);
