/* A pixel editor for any picture. It changes no project, but emits "edited" with a BalPictureEdit for its owner to
 * apply and then show. "tool-taken" tells of another tool. */
#pragma once

#include "bal-panel.h"
#include "bal-pixel-canvas.h"
#include "bal-sketch.h"

#define BAL_TYPE_PICTURE_EDITOR (bal_picture_editor_get_type())
G_DECLARE_FINAL_TYPE(BalPictureEditor, bal_picture_editor, BAL, PICTURE_EDITOR, BalPanel)

typedef struct {
    const BalPicture *picture;
    const BalPicture *base; /* the picture that was shown, of which the edit made that */
    const char *label;      /* of the undo step */
    guint gesture;
    const BalTransform *transform; /* what was done to the whole picture, or NULL */
} BalPictureEdit;

/* `id` is that of whatever holds the picture, so that another picture is not taken for a change to this one. `guides`
 * may be NULL. With a masked picture among them, `picture` is what its mask covers, and has no colours. */
void bal_picture_editor_show(BalPictureEditor *self, BalId id, const BalPicture *picture, const BalPixelGuides *guides);

/* Adds the tools that only a whole screen needs, with their keys. */
void bal_picture_editor_offer_screen_tools(BalPictureEditor *self);

/* Its options may be changed. */
BalSketch *bal_picture_editor_get_sketch(BalPictureEditor *self);

/* BalOutlines to draw by, from the next time that a picture is shown. Takes its own reference. */
void bal_picture_editor_set_outlines(BalPictureEditor *self, GArray *outlines);
