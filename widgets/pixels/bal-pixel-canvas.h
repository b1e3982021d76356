/* One picture, enlarged for drawing on. */
#pragma once

#include "bal-canvas.h"

/* Other pictures of the same size, to draw by. Any may be NULL. */
typedef struct {
    const BalPicture *earlier, *later; /* show through faintly, as an onion skin */
    const BalPicture *masked;          /* is shown instead, over a chequer wherever the picture has no ink */
    gboolean is_figure;                /* the picture is a sprite's */
    gboolean has_no_colours;           /* only its pixels are kept, as of a font */
} BalPixelGuides;

typedef struct {
    BalRect box; /* in pixels */
    guint32 rgb;
} BalOutline;

typedef struct {
    const BalPicture *picture;
    BalPixelGuides guides;
    BalLook look;
    gboolean grid;
    BalRect selection, cursor; /* in pixels; neither is drawn where it has no width */
    GArray *outlines;          /* of BalOutline, or NULL */
} BalPixelScene;

#define BAL_TYPE_PIXEL_CANVAS (bal_pixel_canvas_get_type())
G_DECLARE_FINAL_TYPE(BalPixelCanvas, bal_pixel_canvas, BAL, PIXEL_CANVAS, BalCanvas)

/* Takes references, releasing those that `guides` had. `from` may be NULL. */
void bal_pixel_guides_set(BalPixelGuides *guides, const BalPixelGuides *from);

/* Whether `picture` is a hardware sprite's, of which only the ink shows. */
gboolean bal_pixel_guides_clear_paper(const BalPixelGuides *guides, const BalPicture *picture);

/* Takes its own references. */
void bal_pixel_canvas_show(BalPixelCanvas *self, const BalPixelScene *scene);
