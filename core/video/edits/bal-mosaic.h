/* Tiles laid side by side, to be drawn on as one picture. */
#pragma once

#include "bal-picture-edits.h"

/* Empty cells, and tiles that the tileset lacks, are blank. */
BalPicture *bal_mosaic_new(const BalLayout *cells, const BalTileset *tileset);

/* Makes each tile what it is in the mosaic `before`, with all that `after` changes in any of its copies. */
void bal_project_draw_mosaic(BalProject *draft, BalId tileset, const BalLayout *cells, const BalPicture *before,
                             const BalPicture *after);
