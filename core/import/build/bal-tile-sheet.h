/* Pictures brought to the machine's colours and cut into tiles. */
#pragma once

#include "bal-importer.h"
#include "bal-picture-edits.h"

gboolean bal_image_is_transparent(const BalImage *image, BalRect square);

/* The size in pixels of the picture or image that an importer left. */
BalPoint bal_imported_get_picture_size(const BalImported *imported);

/* Counts its colours towards the choice of a palette. */
void bal_imported_count_colours(const BalSource *source, const BalImported *imported);

/* That picture for the options' machine, padded to whole squares of `step` pixels. Appends to `recoloured` a BalPoint
 * for each character cell whose colours changed. Notes tell of both. */
BalPicture *bal_imported_make_picture(const BalSource *source, const BalImported *imported, int step,
                                      GArray *recoloured);

/* Tile `number` of a sheet that is read by rows. */
BalPicture *bal_tile_sheet_get_tile(const BalPicture *sheet, int tile_size, int number);

/* Gives a tileset that has its tiles the width of the sheet that they came from, unless that was a mere strip. */
void bal_tile_sheet_keep_width(BalProject *draft, BalId tileset, int columns);

/* Appends that picture's tiles to the draft's first tileset. */
gboolean bal_tile_sheet_cut(const BalSource *source, BalImported *imported, GError **error);

/* Appends the tiles of an image that is one tile wide and at most a tileset long. */
void bal_tile_strip_cut(const BalSource *source, BalProject *draft, BalId tileset, const BalImage *strip);

/* Recolours what a tileset needs to fit a screen whose groups of patterns share their colours, with a note. */
void bal_tile_sheet_fit_groups(const BalSource *source, BalProject *draft, int index);
