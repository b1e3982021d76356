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

/* The path of the map that an .ene names, or NULL. */
char *bal_ene_find_map(const BalSource *ene);

/* Gives a draft of `source` the tiles that an .ene names, unless the options bring others. A note says if it cannot. */
void bal_ene_bring_tiles(const BalSource *ene, const BalSource *source, BalImported *imported);

typedef struct {
    BalPoint size;
    int start, cell_bytes;
    int layers; /* 0 if the file is cut short */
} BalMapHeader;

/* Whether the file begins with its width and height. */
gboolean bal_map_find_header(const BalSource *source, BalMapHeader *header);

/* The length of the header that BSAVE or +3DOS has put before the bytes, or 0. */
int bal_map_measure_disk_header(const BalSource *source);

/* Of 1, 2 or 4 bytes. The longer ones have a sign. */
gint64 bal_map_read_number(const guint8 *bytes, int length);

/* Gives `imported` its map. The file must hold all the cells that `header` speaks of. */
gboolean bal_map_read_cells(const BalSource *source, const BalMapHeader *header, BalImported *imported, GError **error);

/* Cuts the map, which is whole rooms, and fills those from the options' .ene. */
gboolean bal_ene_join_map(const BalSource *source, BalImported *imported, GError **error);
