/* What the pixel editor shares with its actions. */
#pragma once

#include "bal-pen-bar.h"
#include "bal-picture-editor.h"

struct _BalPictureEditor {
    BalPanel parent_instance;

    BalId id;
    BalSketch *sketch;
    /* The owner may make something else of an edit, as when it has two copies of a tile. While a drag or a move goes
     * on, the sketch keeps its own picture, which began as `base`, and the owner's is `shown`. */
    const BalPicture *shown, *base;
    gboolean is_committing;
    BalPixelGuides guides;
    const BalTransform *transform; /* of the whole picture, while it is being committed */
    GArray *outlines;
    guint gesture;
    BalPoint pointer;
    gboolean has_pointer, picks, grid, pixels_only;
    GActionMap *actions; /* borrowed */

    GtkBox *tools, *shifts, *commands;
    BalPixelCanvas *canvas;
    GtkWidget *apply_button, *palette_button, *colour_button, *swap_button;
    BalPenBar *pen_bar;
    GtkInscription *status;
};

void bal_picture_editor_refresh(BalPictureEditor *self);

/* Offers the sketch's picture to the owner. */
void bal_picture_editor_commit(BalPictureEditor *self, const char *label, guint gesture);

void bal_picture_editor_set_pen(BalPictureEditor *self, int field, int value);

/* Tells the user if the pen would change no colour. */
gboolean bal_picture_editor_check_pen(BalPictureEditor *self);

void bal_picture_editor_take_tool(BalPictureEditor *self, const char *name);

/* The clipboard holds both the very pixels, for Baldosa, and a picture of them for other programs. */
void bal_picture_editor_copy(BalPictureEditor *self);
void bal_picture_editor_paste(BalPictureEditor *self);

/* Hides the tools and commands that the picture's machine has no use for. */
void bal_picture_editor_offer_actions(BalPictureEditor *self);

/* Adds the "picture" actions, their keys and their buttons. */
void bal_picture_editor_add_actions(BalPictureEditor *self);
