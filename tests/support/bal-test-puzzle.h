/* A game in which everything refers to something else. */
#pragma once

#include "bal-project.h"

/* The places of its types, and of the door's fields. */
enum { PUZZLE_LOCK, PUZZLE_IRON_KEY, PUZZLE_GOLD_KEY, PUZZLE_DOOR };
enum { PUZZLE_MOOD, PUZZLE_HOME, PUZZLE_OPENS, PUZZLE_BECOMES };

/* Three rooms of 6x4 empty cells, 8 tiles of 16 pixels and 5 lives. Tile 4 is animated by 5 and 6.
 * Room 0: a door (no look) that leads to room 2 at 16,32, and a gold key (tile 2) at 32,16.
 * Room 1: locks (tile 1) that open to gold, in cells 1,1 and 1,2 and 2,3.
 * The door's fields are "cross" among calm, cross and shy; room 1; the gold key; and tile 3. */
BalProject *bal_test_puzzle(void);

/* All of that in words, with numbers for ids, so that two projects can be compared. Rooms count from `first_room`, and
 * the tiles are those of its tileset. */
char *bal_test_describe_puzzle(const BalProject *project, int first_room);

#define BAL_TEST_PUZZLE                                                                                     \
    "door to 2 at 16,32: cross, room 1, the gold key, tile 3; key of tile 2; lock of tile 1 opens to gold " \
    "key; tile 4 shows 5 6 by 3"
