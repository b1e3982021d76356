/* The picture of a view, kept from frame to frame. What changes is covered with small patches, so that GTK repaints
 * those and not the whole view. */
#pragma once

#include "bal-cairo.h"

typedef struct BalPatchwork BalPatchwork;

/* Must cover all of the clip, and give the same pixels whatever the clip is. */
typedef void (*BalPatchworkDraw)(cairo_t *cr, gpointer data);

BalPatchwork *bal_patchwork_new(BalPatchworkDraw draw, gpointer data);
void bal_patchwork_free(BalPatchwork *patchwork);

/* These say what the next snapshot must draw anew. */
void bal_patchwork_outdate(BalPatchwork *patchwork);
void bal_patchwork_outdate_part(BalPatchwork *patchwork, BalRect part);

/* Puts the corner of `view` at the snapshot's origin. */
void bal_patchwork_snapshot(BalPatchwork *patchwork, GtkSnapshot *snapshot, BalRect view);
