/* Where a plan's bytes go. The caller frees every text and array that is returned here and is not const. */
#pragma once

#include "bal-costs.h"
#include "bal-encoding.h"
#include "bal-part.h"
#include "bal-plan.h"

/* Lives as long as the plan. */
const BalBudget *bal_plan_get_budget(const BalPlan *plan);

/* What a tileset takes of the VDP, translated; NULL past the last, and without a VDP. */
char *bal_plan_describe_video(const BalPlan *plan, int tileset, int *bytes);

/* The time that unpacking the slowest room takes on the real machine, in translated sentences. */
char *bal_plan_describe_time(const BalPlan *plan);

/* Names the largest part and a way to shrink it, in a translated sentence or two. */
char *bal_plan_advise(const BalPlan *plan);

typedef struct {
    const char *encoding;
    int bytes;         /* -1 where the encoding cannot hold the room */
    char *refusal;     /* and then why */
    int decoder_bytes; /* paid once by a game that uses the encoding */
    int unpack_tstates;
} BalRoomSize;

/* A BalRoomSize for every encoding, in the table's order. `project` may be newer than the plan, which lends only what
 * it learned from the whole game, so that the figures can follow the brush. */
GArray *bal_plan_measure_room(const BalPlan *plan, const BalProject *project, const BalRoom *room);

/* The bits that each cell of a room costs in an encoding, by rows, on the same terms. NULL where it cannot hold it. */
float *bal_plan_weigh_room(const BalPlan *plan, const BalProject *project, const BalRoom *room, const char *encoding);
