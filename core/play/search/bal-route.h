/* Turns a stage of the quest into keys to press, and proves them by playing the walk test with enemies left out. */
#pragma once

#include "bal-quest.h"

/* A byte of BAL_KEY bits for each step from the start of the game, which the caller frees. They lead through `stage`
 * to `pose`, or for -1 to a goal. NULL if the tiles that crumble let no such way be found, or if it is stopped. */
GByteArray *bal_route_find(const BalQuest *quest, int stage, int pose, const BalStopSign *stop);
