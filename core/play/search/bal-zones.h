/* With certain locks open, a zone is a set of stations that all lead to one another. */
#pragma once

#include "bal-stations.h"

#define BAL_NO_THING (-1)

typedef struct {
    BalGraphParts parts;
    int *starts;  /* of each zone in `parts.members`, and then their end */
    int *targets; /* BalStations.targets, with -1 for the links that are barred */
} BalZones;

/* `gone` has a byte for each serial number. No link leads to a station that touches the key `shunned`, which is an
 * index in BalMaze.things or BAL_NO_THING. */
BalZones *bal_zones_new(const BalStations *stations, const guint8 *gone, int shunned);
void bal_zones_free(BalZones *zones);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BalZones, bal_zones_free)
