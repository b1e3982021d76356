/* What a project remembers of the engine's game that it was read from, so that it can be written back there. The model
 * only keeps it: core/engines gives it meaning. */
#pragma once

#include "bal-list.h"

#define BAL_NO_ORIGIN (-1)

typedef struct {
    BalValue value;
    const char *name, *text;
} BalEntry;

typedef struct {
    BalId id;
    int number; /* that the master knows it by: 0 or more */
} BalOrigin;

typedef struct {
    BalValue value;
    BalOrigin items[]; /* by rising id */
} BalOrigins;

typedef struct {
    BalValue value;
    const BalList *paths;   /* of BalEntry: "file", and those that options name; see bal-project-paths.h */
    const BalList *options; /* of BalEntry: the others that it was imported with */
    const BalList *digests; /* of BalEntry: for each kind of part that was taken, a word for each one */
    const BalOrigins *origins;
    const char *engine;
} BalMaster;

BAL_DECLARE_VALUE(BalEntry)
BAL_DECLARE_VALUE(BalOrigins)
BAL_DECLARE_VALUE(BalMaster)

BalMaster *bal_master_new(const char *engine);

/* NULL where the list has no entry of that name. */
const char *bal_entries_get(const BalList *entries, const char *name);
void bal_entries_set(const BalList **slot, const char *name, const char *text);

/* A table of a number for each id, as GINT_TO_POINTER(). */
void bal_numbers_set(GHashTable *numbers, BalId id, int number);
/* BAL_NO_ORIGIN where it has none. */
int bal_numbers_get(GHashTable *numbers, BalId id);

void bal_master_set_origins(BalMaster *draft, GHashTable *numbers);

static inline int bal_master_count_origins(const BalMaster *master)
{
    return (int)((master->origins->value.size - sizeof(BalOrigins)) / sizeof(BalOrigin));
}

/* BAL_NO_ORIGIN for what has been added since, or where `master` is NULL. */
int bal_master_find_origin(const BalMaster *master, BalId id);
