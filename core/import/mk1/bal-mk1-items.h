/* What MK1 does with its fixed tiles: hotspots look like them, and one is a lock. */
#pragma once

#include "bal-importer.h"

enum { BAL_MK1_OBJECT = 1, BAL_MK1_KEY, BAL_MK1_LIFE };
enum { BAL_MK1_LOCK_TILE = 15, BAL_MK1_LIFE_TILE, BAL_MK1_OBJECT_TILE, BAL_MK1_KEY_TILE };

BalRole bal_mk1_get_hotspot_role(int kind);
char *bal_mk1_name_hotspot(int kind);
char *bal_mk1_name_enemy(int kind);

/* The origin, as bal-mk1-facts.h has it, of a type with one of those names, translated or not; or -1. */
int bal_mk1_read_type_name(const char *name);

/* Gives the hotspots' types from `first_type` on their looks, and turns lock tiles into locks. It does nothing unless
 * the rooms are of MK1's size. `behaviour` is the lock tile's, or -1 where that is not known. */
void bal_mk1_settle_items(BalImported *imported, int first_type, int behaviour);
