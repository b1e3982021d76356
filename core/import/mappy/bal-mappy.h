/* What Mappy's formats and MK1's share. */
#pragma once

#include "bal-importer.h"

/* The room of Mojon Twins' MK1 engine. */
enum { BAL_MK1_TILE_SIZE = 16, BAL_MK1_ROOM_WIDTH = 15, BAL_MK1_ROOM_HEIGHT = 10 };

enum { BAL_ENE_SIZES_AT = 256, BAL_ENE_HEADER_BYTES = 261 };

/* The size in tiles of the map in an .fmp; zeros if it is none. */
BalPoint bal_fmp_get_map_size(const BalSource *source);

/* Mappy stores no room size. Gives `said` MK1's, with a note, where that fits the map and nothing names another. */
void bal_mappy_assume_room_size(const BalSource *source, const BalLayout *map, BalPlayArea *said);
