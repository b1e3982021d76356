/* Putting the machine's pixels on the display, sharp. */
#pragma once

#include "bal-render.h"

#include <gtk/gtk.h>

/* Orange, since no machine's own picture is likely to hide it. */
#define BAL_CHOSEN_RGB 0xff7800

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)

/* A context that covers the whole widget. */
cairo_t *bal_snapshot_cairo(GtkWidget *widget, GtkSnapshot *snapshot);

cairo_surface_t *bal_surface_from_picture(const BalPicture *picture, BalLook look);
cairo_surface_t *bal_surface_from_screen(const BalScreen *screen, BalRect part, BalLook look);

/* Enlarges without smoothing, and reduces with it. */
void bal_cairo_paint_surface(cairo_t *cr, cairo_surface_t *surface, double x, double y, double zoom, double alpha);

void bal_cairo_set_rgb(cairo_t *cr, guint32 rgb, double alpha);

/* A frame inside `box`, which is in display pixels, edged in black so that it shows on any colour. */
void bal_cairo_frame(cairo_t *cr, BalRect box, guint32 rgb);
