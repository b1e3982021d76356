/* One picture, enlarged for drawing on. */
#pragma once

#include "bal-canvas.h"

typedef struct {
    const BalPicture *picture;
    BalLook look;
    gboolean grid;
    BalRect selection, cursor; /* in pixels; neither is drawn where it has no width */
} BalPixelScene;

#define BAL_TYPE_PIXEL_CANVAS (bal_pixel_canvas_get_type())
G_DECLARE_FINAL_TYPE(BalPixelCanvas, bal_pixel_canvas, BAL, PIXEL_CANVAS, BalCanvas)

/* Takes its own reference. */
void bal_pixel_canvas_show(BalPixelCanvas *self, const BalPixelScene *scene);
