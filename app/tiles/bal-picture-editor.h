/* A pixel editor for any picture. It changes no project, but emits "edited" with a BalPictureEdit for its owner to
 * apply and then show. */
#pragma once

#include "bal-panel.h"

#define BAL_TYPE_PICTURE_EDITOR (bal_picture_editor_get_type())
G_DECLARE_FINAL_TYPE(BalPictureEditor, bal_picture_editor, BAL, PICTURE_EDITOR, BalPanel)

typedef struct {
    const BalPicture *picture;
    const char *label; /* of the undo step */
    guint gesture;
} BalPictureEdit;

/* `id` is that of whatever holds the picture, so that another picture is not taken for a change to this one. */
void bal_picture_editor_show(BalPictureEditor *self, BalId id, const BalPicture *picture);
