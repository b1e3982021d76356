/* The pictures and tiles that the properties of an exported TMX hold or name. */
#pragma once

#include "bal-tiled.h"

/* What the export's numbers stand for in the draft, or BAL_NO_ID. */
BalId bal_tiled_restore_backdrop(const BalTiled *tiled, BalProject *draft, int number);
BalId bal_tiled_find_tile(const BalTiled *tiled, int tileset, int tile);

/* NULL unless `base64` holds the bytes of just such a picture. */
BalPicture *bal_tiled_read_picture(const BalMachine *machine, int columns, int rows, const char *base64);

/* -1 unless the word is a number. */
int bal_tiled_read_word(GStrv words, guint index);

/* The same from "TILESET NUMBER". */
BalId bal_tiled_read_tile_name(const BalTiled *tiled, const char *text);

/* The number that a cell has among `slots`, which are BalTiledCells; or BAL_CELL_EMPTY. */
int bal_tiled_find_slot(const GArray *slots, BalTiledCell cell);
