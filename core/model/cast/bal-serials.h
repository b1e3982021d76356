/* Serial numbers, by which a game remembers what has been taken or opened. They count from 0, by rooms. Each prize, key
 * and lock has one, and so has any object that a field refers to. Locks of one type whose cells share a side share
 * their number: they are one large lock. */
#pragma once

#include "bal-project.h"

#define BAL_NO_SERIAL (-1)

typedef struct {
    int count;
    GHashTable *numbers; /* private */
} BalSerials;

BalSerials *bal_serials_new(const BalProject *project);
void bal_serials_free(BalSerials *serials);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BalSerials, bal_serials_free)

/* Or BAL_NO_SERIAL. */
int bal_serials_get(const BalSerials *serials, BalId object);
