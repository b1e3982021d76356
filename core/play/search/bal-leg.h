/* A way from where a walk stands to one aim: the quickest through each room, and by the rooms nearest the aim first. It
 * follows the moves that are known, except near tiles that crumble: there it plays each step and keeps count of their
 * wear. */
#pragma once

#include "bal-walk.h"
#include "bal-zones.h"

/* A key or a lock, within one zone; or else a pose; or else, with neither, any goal. */
typedef struct {
    const BalThing *thing;
    int pose; /* or -1 */
    const BalZones *zones;
    int zone;
} BalAim;

/* The BalPose after each step, before any door or teleport has acted. If it can, it keeps clear of other locks that
 * would open, and lets no tile crumble. NULL where none is found, or if it is stopped. The caller frees it. */
GArray *bal_leg_find(const BalStations *stations, const BalWalk *walk, const BalAim *aim, const BalStopSign *stop);
