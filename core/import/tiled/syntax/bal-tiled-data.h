/* The cells of a Tiled layer, in any of their encodings. */
#pragma once

#include "bal-tiled-tree.h"

/* Fills `gids` with exactly `count` numbers from the "data" of `holder`, which is `layer` or one of its chunks. */
gboolean bal_tiled_decode_cells(const json_t *layer, const json_t *holder, guint32 *gids, int count, GError **error);

/* The cells as base64, in the layer's compression. */
char *bal_tiled_encode_cells(const json_t *layer, const guint32 *gids, int count);
