/* One fault that the checks have found. */
#pragma once

#include "bal-room.h"

/* The warnings that one room can have. Each is a bit of BalRoom.intended; those of edges add a BalDirection. */
enum {
    BAL_NOT_A_WARNING = -1,
    BAL_WARNING_INTO_WALL,
    BAL_WARNING_NO_EXIT = BAL_WARNING_INTO_WALL + BAL_DIRECTION_COUNT,
    BAL_WARNING_UNREACHABLE = BAL_WARNING_NO_EXIT + BAL_DIRECTION_COUNT,
    BAL_WARNING_OBJECT_IN_WALL,
    BAL_WARNING_FIELD_OUT_OF_RANGE,
    BAL_WARNING_CROWDED,
    BAL_WARNING_TOO_MANY_SPRITES,
    BAL_WARNING_LEFT_OUT_OF_ORDER,
    BAL_WARNING_TITLE,
    BAL_WARNING_OUT_OF_REACH,
    BAL_WARNING_DEAD_END,
    BAL_WARNING_INCOMPLETE_OBJECT,
    BAL_WARNING_COUNT,
    BAL_WARNING_OF_ASSET = BAL_WARNING_COUNT, /* it is no room's, and so cannot be marked as intended */
};

typedef struct {
    BalId room;        /* BAL_NO_ID where it is about `asset` */
    BalRect cells;     /* in tiles; no width where the whole room is meant */
    int warning;       /* BAL_NOT_A_WARNING for an error */
    gboolean intended; /* a warning that the user has accepted */
    char *message;     /* translated; it does not repeat the place */
    BalId object;      /* that it is about, or BAL_NO_ID */
    BalId asset;
} BalFinding;
