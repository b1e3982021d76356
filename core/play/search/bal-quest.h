/* The search over keys and locks. A stage is a zone, with what has been taken and opened on the way to it.
 *
 * A careful player takes every key of a zone, which shows all that can be reached. To find dead ends the search also
 * plays, for each key that one may be unable to come back for, as a player who shuns that key. */
#pragma once

#include "bal-zones.h"

#define BAL_NO_STAGE (-1)

typedef struct {
    int station; /* at which it is first entered */
    int gone;    /* a set of BalQuest.sets: the serial numbers of the keys that are taken and the locks that are open */
    int shunned; /* the key that is left behind, or BAL_NO_THING */
    int parent;  /* or BAL_NO_STAGE */
    int opened;  /* the lock between the parent and this, or BAL_NO_THING */
    int pose;    /* one of the zone's: at rest if any is */
    guint flags; /* of all the zone's poses */
    gboolean can_win, can_die;
} BalQuestStage;

typedef struct {
    const BalStations *stations;
    GArray *stages; /* the careful player's first stage comes first */
    BalSets *sets;
    int *station_stages; /* the careful player's first stage at each station, or BAL_NO_STAGE */
    int *link_stages;    /* and the first in which each link is followed */
    GArray *dead_ends;   /* of int: stages from which no goal can be reached, where one can from the start */
} BalQuest;

/* NULL if keys and locks can be used in too many orders, or if it is stopped. `stations` must outlive it. */
BalQuest *bal_quest_new(const BalStations *stations, const BalStopSign *stop);
void bal_quest_free(BalQuest *quest);

static inline BalQuestStage *bal_quest_get_stage(const BalQuest *quest, int number)
{
    return &g_array_index(quest->stages, BalQuestStage, number);
}

/* A set of serial numbers as a byte for each. The caller frees it. */
guint8 *bal_quest_spell_out(const BalQuest *quest, int gone);

/* For each pose, a stage in which the careful player comes to it, or BAL_NO_STAGE. The caller frees them. */
int *bal_quest_find_pose_stages(const BalQuest *quest);
