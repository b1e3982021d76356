/* A listing sorted into what C keeps apart: macros, arrays, and assembly. Names still have the default prefix. */
#pragma once

#include "bal-c-array.h"
#include "bal-functions.h"

/* One of `item` and `array` is set. The item is a comment, a constant, an address or an alias; or a label, which then
 * is a second name for the array that follows. */
typedef struct {
    const BalItem *item;
    BalArray *array;
    const BalUnit *root;
} BalCEntry;

typedef struct {
    GArray *entries;
    GHashTable *places;    /* by each name that data has, the index of its array's entry */
    GHashTable *constants; /* BalItems by name */
    GString *assembly;     /* in the common subset, with the constants; empty where there is no routine */
    GPtrArray *routines;   /* the names in the assembly that C is to see */
    GArray *functions;     /* the BalFunctions of those that it can call by name */
} BalProgram;

/* Borrows the items of the listing's units, which must outlive it. */
BalProgram *bal_program_new(const BalListing *listing);
void bal_program_free(BalProgram *program);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BalProgram, bal_program_free)

/* The array that holds the byte `*offset` after a label, and then the offset in that. NULL unless it is data. */
const BalArray *bal_program_locate(const BalProgram *program, const char *label, int *offset);
