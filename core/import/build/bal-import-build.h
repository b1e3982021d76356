/* From what a file holds to a project: its sizes, its tileset, and the map cut into rooms. */
#pragma once

#include "bal-importer.h"

/* Makes `draft`, with one empty tileset. `said` is what the file says of its sizes, with zeros where it is silent.
 * Options overrule its room, and its tile size only where they bring other pictures. */
gboolean bal_imported_begin(const BalSource *source, BalImported *imported, BalPlayArea said, GError **error);

/* Applies the options' first and empty ids to a number in a map. The error does not say where that is. */
gboolean bal_import_convert_cell(const BalImportOptions *options, gint64 number, BalCell *cell, GError **error);

/* Notes it where the numbers in `map` seem to count from 1. */
void bal_import_hint_at_first_id(const BalSource *source, const BalLayout *map);

/* Checks the size in pixels that a file gives its tiles. `size` is 0 if only the options' other pictures can serve. */
gboolean bal_import_convert_tile_size(const BalImportOptions *options, BalPoint pixels, int *size, GError **error);

/* Appends a room with the part of `map` that falls at `place`. */
BalRoom *bal_imported_add_room(BalImported *imported, const BalLayout *map, BalPoint place, GError **error);

/* Reports the room sizes that would suit `map`, and notes it if the draft's does not. */
void bal_imported_weigh_room_size(const BalSource *source, const BalImported *imported, const BalLayout *map);

/* Cuts up what the importer left, so that every cell of `draft` has its tile. */
gboolean bal_imported_finish(const BalSource *source, BalImported *imported, GError **error);
