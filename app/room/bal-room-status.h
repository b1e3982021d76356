/* The words of the Room page's status line. */
#pragma once

#include "bal-stroke.h"

/* The cell, tile, properties and colours under a pixel of the room, which may be NULL; and the selection. */
char *bal_describe_pointer(const BalStroke *stroke, const BalPoint *pixel);

/* "41 bytes · 2.6 frames", or "" until that is known. */
char *bal_describe_room_cost(BalEditor *editor);
