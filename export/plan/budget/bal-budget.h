/* Where a plan's bytes go. */
#pragma once

#include "bal-encoding.h"
#include "bal-part.h"
#include "bal-plan.h"

typedef struct {
    const char *encoding;
    int bytes;   /* of its packed cells; 0 where an earlier room's serve */
    int same_as; /* the number of that earlier room, or -1 */
    int unpack_tstates;
    int bank; /* or BAL_NO_BANK */
} BalRoomCost;

typedef struct {
    int parts[BAL_PART_COUNT];
    int bytes;       /* what game.asm assembles to */
    int rooms_bytes; /* what rooms.asm assembles to */
    int ram_bytes;   /* the buffers and counted scratch */
    int total;       /* bytes, ram_bytes and what is reserved: what is held against the limit */
    int limit;
    gboolean is_in_rom;           /* then ram_bytes are neither in the total nor among the parts */
    int video_bytes, video_limit; /* that the largest tileset fills of a VDP's memory, and may; 0 without a VDP */
    int video_needed;             /* that the machine must have, with the screen and any hidden page */
    int more_rooms;               /* of average cost, that would still fit */
    int slowest_tstates;
    int scratch_bytes;         /* free or not */
    int saved_by_sharing;      /* the cells of tiles; 0 where they are not shared */
    int open_banks;            /* a bit for each bank that holds rooms or may */
    int banks[BAL_BANK_COUNT]; /* their bytes, which are in no other figure */
    int room_count;
    const BalRoomCost *rooms;
} BalBudget;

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
