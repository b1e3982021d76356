/* The parts into which the budget divides a game's memory. A new one is a name here and a row in bal-part.c. */
#pragma once

#include <glib.h>

typedef enum {
    BAL_PART_ROOMS,    /* packed rooms, their index and shared tables */
    BAL_PART_DECODERS, /* bal_unpack_room */
    BAL_PART_TILES,
    BAL_PART_BACKGROUNDS,
    BAL_PART_TABLES, /* exits, properties, titles */
    BAL_PART_DRAWING,
    BAL_PART_SPRITES, /* their images and routines, and the routines for collisions */
    BAL_PART_OBJECTS,
    BAL_PART_GRAPHICS, /* large ones, and the pictures of shadows */
    BAL_PART_MAP,      /* that scrolls */
    BAL_PART_SCREENS,
    BAL_PART_TEXT,     /* fonts, texts and the routines that print */
    BAL_PART_BUFFERS,  /* RAM that is not in the export */
    BAL_PART_RESERVED, /* what the game keeps for itself */
    BAL_PART_COUNT,
    BAL_PART_IN_BANK = BAL_PART_COUNT, /* rooms that take no main memory */
} BalPart;

typedef struct {
    const char *key;       /* in `budget --json`, and in the row of each kind of asset that counts towards it */
    const char *title;     /* untranslated, like the advice */
    guint32 rgb;           /* of its stretch of the memory bar */
    const char *advice;    /* on shrinking it; NULL where that depends on how the rooms are packed */
    const char *remainder; /* names the bytes that are no one asset's; NULL where each has a name of its own */
} BalPartRow;

extern const BalPartRow bal_parts[BAL_PART_COUNT];

/* Translated. */
const char *bal_part_get_title(BalPart part);
