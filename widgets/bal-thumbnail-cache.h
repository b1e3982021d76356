/* Pictures of many rooms at one zoom. Each frame draws only as many anew as it has time for. */
#pragma once

#include "bal-cairo.h"

typedef struct BalThumbnailCache BalThumbnailCache;

/* The zooms of a canvas that shows many rooms. */
extern const double bal_thumbnail_zooms[];

BalThumbnailCache *bal_thumbnail_cache_new(void);
void bal_thumbnail_cache_free(BalThumbnailCache *cache);

/* `scale` is the display's own. */
void bal_thumbnail_cache_begin(BalThumbnailCache *cache, const BalProject *project, int scale);
void bal_thumbnail_cache_paint(BalThumbnailCache *cache, cairo_t *cr, const BalRoom *room, BalRect box, double alpha);

/* Forgets the rooms that were not painted. Returns FALSE where some still wait, and then asks `widget` for another
 * frame. */
gboolean bal_thumbnail_cache_end(BalThumbnailCache *cache, GtkWidget *widget);
