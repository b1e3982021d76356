/* Edits that a game's files have no place for. They stay in the project, and each writing lists them. */
#pragma once

#include "bal-engine.h"

typedef enum {
    BAL_LOSES_TILE_PICTURES = 1 << 0,
    BAL_LOSES_TILE_PROPERTIES = 1 << 1,
    BAL_LOSES_ANIMATIONS = 1 << 2,
    BAL_LOSES_SPRITES = 1 << 3,
    BAL_LOSES_OBJECTS = 1 << 4,
    BAL_LOSES_FIELDS = 1 << 5,
    BAL_LOSES_MOTION = 1 << 6,
    BAL_LOSES_START = 1 << 7,
    BAL_LOSES_ROOM_DETAILS = 1 << 8,
    BAL_LOSES_SCREENS_AND_TEXT = 1 << 9,
} BalLosses;

/* New sprites, screens and texts, and all that a room has besides its cells and objects. */
BalLosses bal_find_losses(const BalWriting *writing);

/* What would be lost if the second were not written over the first, which may be NULL. */
BalLosses bal_compare_tiles(const BalTile *was, const BalTile *tile);
BalLosses bal_compare_starts(const BalProject *read, const BalProject *project);

void bal_note_losses(BalWriting *writing, BalLosses losses);
