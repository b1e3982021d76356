/* The figures of a budget. The plan holds them, and bal-budget.h gives them out. */
#pragma once

#include "bal-machine.h"
#include "bal-part.h"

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
