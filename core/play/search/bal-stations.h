/* The moves, boiled down to what keys and locks bear on. A station is a set of poses that all lead to one another with
 * no lock or key in the way, and in which the hero can stay, enters a room, touches something or meets a guard. Poses
 * that are only passed through, as in a fall, belong to none. Most of a game is usually one station. */
#pragma once

#include "bal-moves.h"

enum { BAL_NO_STATION = -1, BAL_DEATH_STATION = 0 };

typedef struct {
    int pose;    /* one of them: at rest if any is */
    guint flags; /* of all its poses; it also rests if it can go round and round */
    int things; /* the keys, locks and goals that it touches: a set of BalStations.sets, of indices in BalMaze.things */
} BalStation;

typedef struct {
    const BalMoves *moves;
    GArray *all;     /* of BalStation */
    GArray *ranges;  /* a BalEdgeRange for each, of the links in the next two */
    GArray *targets; /* of int */
    GArray *guards;  /* of int */
    BalSets *sets;
    int *of_pose; /* or BAL_NO_STATION */
} BalStations;

/* `moves` must outlive it. */
BalStations *bal_stations_new(const BalMoves *moves);
void bal_stations_free(BalStations *stations);

static inline const BalStation *bal_stations_get(const BalStations *stations, int number)
{
    return &g_array_index(stations->all, BalStation, number);
}

static inline const BalThing *bal_stations_get_thing(const BalStations *stations, int index)
{
    return &g_array_index(stations->moves->maze->things, BalThing, index);
}
