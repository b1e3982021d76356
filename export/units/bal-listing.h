/* The units that a preset chooses, for the formats that print units. One is "game", which includes most others. */
#pragma once

#include "bal-memory.h"
#include "bal-project.h"

/* Borrows all that it holds. The caller frees the arrays and texts that are returned below, but not the arrays' items.
 */
typedef struct {
    const BalProject *project;
    const GPtrArray *units;
    const BalMemory *memory; /* which has no buffers where the preset has no routines */
} BalListing;

/* NULL where there is none. */
const BalUnit *bal_listing_find(const BalListing *listing, const char *name);

/* "game", and then the units that it does not include, such as memory banks. The example is not one of them. */
GPtrArray *bal_listing_find_roots(const BalListing *listing);

/* The BalItems of a unit, with those of each included unit after the item that includes it. Every unit
 * that is included must be in the listing. */
GPtrArray *bal_listing_flatten(const BalListing *listing, const BalUnit *unit);

/* The labels that the user gave, which take no prefix, by the names that stand for them in our own text. */
GHashTable *bal_renames_new(const BalSettings *settings);

/* Puts `prefix` on every name in our own `text`. `renames` may be NULL, or say what some names become instead. */
char *bal_apply_prefix(const char *text, const char *prefix, GHashTable *renames);

/* One short line of ASCII whatever the user typed, with a space for each of the characters in `unsafe`. */
char *bal_make_comment(const char *text, const char *unsafe);
