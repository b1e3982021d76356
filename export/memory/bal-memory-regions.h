/* A machine's memory as stretches of addresses, for drawing it and for finding what collides. */
#pragma once

#include "bal-part.h"

typedef enum {
    BAL_MEMORY_SYSTEM, /* the machine's ROM and variables */
    BAL_MEMORY_SCREEN,
    BAL_MEMORY_STACK,
    BAL_MEMORY_PROGRAM, /* the example's own code, which stands for the game's */
    BAL_MEMORY_EXPORT,  /* code or data of game.asm, or a bank's rooms */
    BAL_MEMORY_BUFFER,
    BAL_MEMORY_RESERVED,
} BalMemoryRegionKind;

typedef struct {
    const char *title; /* translated, or as the user typed it; borrowed */
    BalMemoryRegionKind kind;
    int address, size; /* which end past 64 KB in a game that is too large */
    int bank;          /* BAL_NO_BANK for what is always in view */
    BalPart part;      /* of the budget; only for the export, buffers and what is reserved */
    gboolean overlaps; /* another region of its bank */
} BalMemoryRegion;

/* Appends to an array of BalMemoryRegion. An empty region is left out, and one that continues the last lengthens that.
 */
void bal_memory_regions_add(GArray *regions, BalMemoryRegion region);

/* Sorts by bank and then by address, and marks those that overlap. */
void bal_memory_regions_settle(GArray *regions);
