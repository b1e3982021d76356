/* The buffers that an export's routines need, and where they lie. The plan holds them at their default addresses; a
 * writer that wants them elsewhere moves a copy. The table of buffers is in bal-plan-memory.c. */
#pragma once

#include "bal-memory-regions.h"
#include "bal-unit.h"

enum { BAL_PAGE_BYTES = 256, BAL_END_OF_MEMORY = 0x10000, BAL_MOST_BUFFERS = 8 };

/* What a machine offers a program. */
typedef struct {
    int start;        /* the first byte that is neither ROM nor screen */
    int buffers_from; /* where the default addresses begin; 0 where they go down from the end of memory */
    int stack_top;    /* 0 where the loader puts the stack just below the program */
    int bank_state;   /* where the system keeps its copy of the paging port, if it has banks */
    const BalMemoryRegion
        *system; /* ending in a row of zeros. Titles are yet to be translated, and banks are ignored */
} BalRam;

typedef enum {
    BAL_BUFFER_IS_ALWAYS_NAMED = 1 << 0, /* the game defines it even where it has no bytes */
    BAL_BUFFER_STAYS_IN_VIEW = 1 << 1,   /* it is used while a bank is paged in, so it lies below the banks */
    BAL_BUFFER_FOLLOWS_CODE = 1 << 2,    /* a binary keeps it after its last byte, and not at its default address */
    BAL_BUFFER_IS_LINKED = 1 << 3,       /* it may lie anywhere, so in C it is an array that the linker places */
    BAL_BUFFER_IS_SYSTEMS = 1 << 4,      /* the system keeps it already: it has its address, and costs nothing */
    BAL_BUFFER_IS_NUMBER = 1 << 5, /* the routines take its address apart, so no assembler may leave it to a linker */
} BalBufferTraits;

/* Its texts are static. */
typedef struct {
    const char *label;
    const char *title;     /* to be translated */
    const char *unit;      /* the first whose routines use it, which so holds its rules */
    const char *may_share; /* the label of an earlier buffer that is never in use at the same time, or NULL */
    const char *size_name; /* the exported constant that gives its size; only one that is linked needs it */
    BalBufferTraits traits;
    int size;
    int boundary; /* that it must lie on, or 0 */
    int slot;     /* the least that default addresses keep for it, so that they stay put as a game grows */
    int lent;     /* bytes of it that the game has to spare, and that are not counted */
    int address;
} BalBuffer;

typedef struct {
    BalBuffer buffers[BAL_MOST_BUFFERS];
    int count;
    int ceiling; /* the end of the memory that is always in view */
} BalMemory;

/* The buffer with that label, which lives as long as `memory`; NULL where the export has none. */
const BalBuffer *bal_memory_find(const BalMemory *memory, const char *label);

/* What the buffers cost the game. */
int bal_memory_count_cost(const BalMemory *memory);

/* Three ways to give the buffers their addresses. None moves one that is the system's. */
void bal_memory_place_by_default(BalMemory *memory, const BalRam *ram);

/* One after another from `address`, in the table's order. Returns where they end. */
int bal_memory_place_from(BalMemory *memory, int address);

/* Only those that follow code, after code that ends at `address`. Returns where they end. */
int bal_memory_place_after_code(BalMemory *memory, int address);

/* Where a program must end, to stay in view and below every buffer that has none of `ignored`. */
int bal_memory_find_floor(const BalMemory *memory, BalBufferTraits ignored);

/* Appends the address of each buffer to `unit`. */
void bal_memory_define(const BalMemory *memory, BalUnit *unit);
