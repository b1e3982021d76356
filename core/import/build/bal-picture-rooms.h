/* From a picture of rooms back to tiles and a map. */
#pragma once

#include "bal-importer.h"

/* Makes the map of the picture that an importer left. Its cells are matched with `known`; where that is NULL, its
 * distinct tiles fill the draft's first tileset. */
gboolean bal_picture_find_rooms(const BalSource *source, BalImported *imported, const BalTileset *known,
                                GError **error);
