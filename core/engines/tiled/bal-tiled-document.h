/* Changes to a Tiled map that keep all its other bytes. They are asked for in terms of the importer's tree, which has
 * the shape of Tiled's JSON, and are made in whichever form the file has. */
#pragma once

#include "bal-geometry.h"
#include "bal-json.h"

typedef struct BalTiledDocument BalTiledDocument;

/* `map` is what the importer made of `contents`. */
BalTiledDocument *bal_tiled_document_new(GBytes *contents, const json_t *map, GError **error);
void bal_tiled_document_free(BalTiledDocument *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BalTiledDocument, bal_tiled_document_free)

/* A `part` is the map, or one of its layers, chunks, objects or objects' properties. These take `value` and `item`. */
void bal_tiled_document_set(BalTiledDocument *self, const json_t *part, const char *key, json_t *value);
void bal_tiled_document_remove(BalTiledDocument *self, const json_t *part);
/* `list` is "layers", "chunks", "objects" or "properties", and `before` one of its parts or NULL for its end. */
void bal_tiled_document_add(BalTiledDocument *self, const json_t *part, const char *list, const json_t *before,
                            json_t *item);

/* `holder` is the layer or one of its chunks. Only the numbers that differ from `old` change, unless they are packed.
 */
void bal_tiled_document_set_cells(BalTiledDocument *self, const json_t *layer, const json_t *holder, const guint32 *old,
                                  const guint32 *gids, int count);
/* What a new chunk of the layer has for its "data". */
json_t *bal_tiled_document_make_cells(const BalTiledDocument *self, const json_t *layer, const guint32 *gids,
                                      BalPoint size);

/* Call it once. */
GBytes *bal_tiled_document_finish(BalTiledDocument *self);
