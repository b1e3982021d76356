/* Cells as the bytes of an export. */
#pragma once

#include "bal-project.h"

/* Fails at the first cell that names a tile which its room's tileset lacks. */
gboolean bal_check_cells(const BalProject *project, GError **error);

/* Writes a layout as the bytes that bal_unpack_room leaves. */
void bal_layout_to_bytes(const BalLayout *layout, int empty, guint8 *bytes);

/* The highest number that is free to stand for an empty cell, or -1. */
int bal_find_unplaced_tile(const gboolean placed[BAL_MAX_TILES]);
