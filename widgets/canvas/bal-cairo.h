/* Putting the machine's pixels on the display, sharp. */
#pragma once

#include "bal-render.h"

#include <gtk/gtk.h>

/* Orange, since no machine's own picture is likely to hide it. */
#define BAL_CHOSEN_RGB 0xff7800

/* How far outside its box either kind of frame may paint. */
#define BAL_FRAME_REACH 4

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)

/* A context that covers the whole widget. */
cairo_t *bal_snapshot_cairo(GtkWidget *widget, GtkSnapshot *snapshot);

/* Shows `surface` in the middle of `box`, as large as it goes with its pixels even. */
void bal_snapshot_fitted(GtkSnapshot *snapshot, cairo_surface_t *surface, BalRect box);

/* The colour of the widget's text. */
GdkRGBA bal_widget_get_ink(GtkWidget *widget);

/* Where the widget is in a viewport, scrolls that no further than it must to show from `top` to `bottom`. */
void bal_widget_reveal(GtkWidget *widget, int top, int bottom);

cairo_surface_t *bal_surface_from_picture(const BalPicture *picture, BalLook look);
cairo_surface_t *bal_surface_from_screen(const BalScreen *screen, BalRect part, BalLook look);

/* Enlarges without smoothing, and reduces with it. */
void bal_cairo_paint_surface(cairo_t *cr, cairo_surface_t *surface, double x, double y, double zoom, double alpha);

void bal_cairo_set_rgb(cairo_t *cr, guint32 rgb, double alpha);

/* A frame inside `box`, which is in display pixels, edged in black so that it shows on any colour. */
void bal_cairo_frame(cairo_t *cr, BalRect box, guint32 rgb);
void bal_cairo_frame_outside(cairo_t *cr, BalRect box, guint32 rgb);

/* What of the drawing can show. */
BalRect bal_cairo_get_clip(cairo_t *cr);
