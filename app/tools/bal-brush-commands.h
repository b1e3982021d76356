/* Commands on the stored stamps and terrains of the current room's tileset. */
#pragma once

#include "bal-editor.h"

void bal_store_stamp(BalEditor *editor, int key);
void bal_recall_stamp(BalEditor *editor, int key);

void bal_add_terrain(BalEditor *editor);
void bal_delete_terrain(BalEditor *editor);

/* Takes up a terrain that has the chosen tile, unless the current one has it or none does. */
void bal_choose_terrain_of_tile(BalEditor *editor);

/* Gives the stamp's tiles to the current terrain's pieces, starting at `piece`; or clears them where they have those
 * already. With no terrain, it makes one. */
void bal_mark_terrain(BalEditor *editor, BalPoint piece);
