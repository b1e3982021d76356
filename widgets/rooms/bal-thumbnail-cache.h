/* Pictures of many rooms at one zoom. Each frame draws only as many anew as it has time for. */
#pragma once

#include "bal-canvas.h"

typedef struct BalThumbnailCache BalThumbnailCache;

/* The zooms of a canvas that shows many rooms. */
extern const double bal_thumbnail_zooms[];

BalThumbnailCache *bal_thumbnail_cache_new(void);
void bal_thumbnail_cache_free(BalThumbnailCache *cache);

/* `scale` is the display's own. */
void bal_thumbnail_cache_begin(BalThumbnailCache *cache, const BalProject *project, int scale);
void bal_thumbnail_cache_paint(BalThumbnailCache *cache, cairo_t *cr, const BalRoom *room, BalRect box, double alpha);

/* Returns FALSE where some rooms still wait, and then has `canvas` redrawn in the next frame. */
gboolean bal_thumbnail_cache_end(BalThumbnailCache *cache, BalCanvas *canvas);
