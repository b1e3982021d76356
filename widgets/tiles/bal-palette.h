/* A tileset to choose from. Clicking a tile, dragging over several or pressing an arrow key emits "picked", with the
 * tiles as a BalLayout. */
#pragma once

#include "bal-sheet-view.h"

#define BAL_TYPE_PALETTE (bal_palette_get_type())
G_DECLARE_FINAL_TYPE(BalPalette, bal_palette, BAL, PALETTE, BalSheetView)

/* Frames the tiles of `chosen`, which may be NULL, and scrolls to them when they change. */
void bal_palette_show(BalPalette *self, const BalTileset *tileset, const BalLayout *chosen);
