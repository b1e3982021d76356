/* The space that the hero of a platform game needs to walk, jump and fall through a room, by the walk test's own rules.
 */
#pragma once

#include "bal-project.h"
#include "bal-region.h"

/* The cells round one quickest way between each pair of the room's ends: the places to stand in the rooms beside it,
 * its keys, prizes, locks, doors and goals, and where the hero starts or arrives. While those cells stay as they are,
 * so do the ways, whatever is put in the others. `room` is a number, and the caller owns the result. */
BalRegion *bal_find_trails(const BalProject *project, int room);
