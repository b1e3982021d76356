/* The routines as other languages see them: what each takes, in which registers, and what it gives. */
#pragma once

#include "bal-listing.h"

enum { BAL_MOST_PARAMETERS = 6 };

typedef enum {
    BAL_TAKES_BYTE,
    BAL_TAKES_WORD,
    BAL_TAKES_ADDRESS,
    BAL_TAKES_STRING, /* the address of characters that end in 0 */
} BalParameterKind;

typedef struct {
    const char *name;
    const char *place; /* a register for a byte, and else a pair */
    BalParameterKind kind;
} BalParameter;

typedef enum {
    BAL_GIVES_NOTHING,
    BAL_GIVES_A,
    BAL_GIVES_L,
    BAL_GIVES_ADDRESS,  /* in HL */
    BAL_GIVES_EXIT,     /* HL, or BAL_NO_EXIT for carry */
    BAL_GIVES_NOT_ZERO, /* 1 for NZ, and 0 for Z */
    BAL_GIVES_NO_CARRY, /* 1 for NC, and 0 for carry */
} BalResult;

typedef struct {
    char *routine; /* with the default prefix */
    BalResult result;
    const BalParameter *parameters;
    int count;
} BalFunction;

/* The BalFunctions of the routines that the listing has. */
GArray *bal_functions_new(const BalListing *listing);

/* NULL where there is none. */
const BalFunction *bal_functions_find(const GArray *functions, const char *routine);

/* The parameter that goes in a register or a pair, or NULL. */
const BalParameter *bal_function_find_parameter(const BalFunction *function, const char *place);
