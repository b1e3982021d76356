/* What MK1 does with its fixed tiles: hotspots look like them, and one is a lock. */
#pragma once

#include "bal-importer.h"

BalRole bal_mk1_get_hotspot_role(int kind);
char *bal_mk1_name_hotspot(int kind);

/* Gives the hotspots' types from `first_type` on their looks, and turns lock tiles into locks. It does nothing unless
 * the rooms are of MK1's size. */
void bal_mk1_settle_items(const BalSource *ene, BalImported *imported, int first_type);
