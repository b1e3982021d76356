/* Telling the user what a project has that an output format has no place for. */
#pragma once

#include "bal-project.h"

typedef enum {
    BAL_OMITS_ENEMIES = 1 << 0,
    BAL_OMITS_OTHER_OBJECTS = 1 << 1,
    BAL_OMITS_SPRITES = 1 << 2,
    BAL_OMITS_HERO = 1 << 3,
    BAL_OMITS_GRAPHICS = 1 << 4,
    BAL_OMITS_SHADOWS = 1 << 5,
    BAL_OMITS_BACKGROUNDS = 1 << 6,
    BAL_OMITS_OVERRIDES = 1 << 7,
    BAL_OMITS_TILESETS = 1 << 8,
    BAL_OMITS_TITLES = 1 << 9,
    BAL_OMITS_EXITS = 1 << 10,
    BAL_OMITS_START_ROOM = 1 << 11,
    BAL_OMITS_TRANSITIONS = 1 << 12,
    BAL_OMITS_SCROLLING = 1 << 13,
    BAL_OMITS_BANKS = 1 << 14,
    BAL_OMITS_LINKS = 1 << 15,
    BAL_OMITS_SETTINGS = 1 << 16,
    BAL_OMITS_SCREENS = 1 << 17,
    BAL_OMITS_FONTS = 1 << 18,
    BAL_OMITS_TEXTS = 1 << 19,
    BAL_OMITS_ANIMATION = 1 << 20,
    BAL_OMITS_ALL_BUT_LOCKS = 1 << 21, /* of the objects, for a format that sees to those itself */
} BalOmittedParts;

enum {
    BAL_OMITS_OBJECTS = BAL_OMITS_ENEMIES | BAL_OMITS_OTHER_OBJECTS,
    BAL_OMITS_CAST = BAL_OMITS_OBJECTS | BAL_OMITS_SPRITES | BAL_OMITS_HERO,
    BAL_OMITS_SCENERY = BAL_OMITS_GRAPHICS | BAL_OMITS_SHADOWS | BAL_OMITS_BACKGROUNDS,
    BAL_OMITS_MOVES = BAL_OMITS_TRANSITIONS | BAL_OMITS_SCROLLING | BAL_OMITS_ANIMATION,
    BAL_OMITS_SCREENS_AND_TEXT = BAL_OMITS_SCREENS | BAL_OMITS_FONTS | BAL_OMITS_TEXTS,
    BAL_OMITS_ALL_BITS = G_MAXUINT8,
};

typedef struct {
    guint parts;
    guint bits; /* of tiles' and cells' properties */
} BalOmissions;

/* Each adds one note, or none if nothing is left out. */
void bal_note_format_omissions(BalOmissions omissions, const BalProject *project, GPtrArray *notes);
void bal_note_preset_omissions(BalPreset preset, const BalProject *project, GPtrArray *notes);
