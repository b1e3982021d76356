/* Sheets of sprites that say what is clear in another way than by transparency. */
#pragma once

#include "bal-importer.h"

/* The frames alone, with that made transparent; or NULL where the sheet needs no change, or with an error. A `size` of
 * zeros is set if masks beside the frames tell it. */
BalImage *bal_sheet_cut_holes(const BalSource *source, const BalImage *sheet, BalPoint *size, GError **error);
