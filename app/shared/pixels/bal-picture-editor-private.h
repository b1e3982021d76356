/* What the pixel editor shares with its actions. */
#pragma once

#include "bal-pen-bar.h"
#include "bal-picture-editor.h"

struct _BalPictureEditor {
    BalPanel parent_instance;

    BalId id;
    BalSketch *sketch;
    BalPixelGuides guides;
    const BalTransform *transform; /* of the whole picture, while it is being committed */
    GArray *outlines;
    guint gesture;
    BalPoint pointer;
    gboolean has_pointer, picks, grid, pixels_only;
    GActionMap *actions; /* borrowed */

    GtkBox *tools, *commands;
    BalPixelCanvas *canvas;
    GtkWidget *pen_box, *apply_button, *palette_button, *colour_button, *swap_button;
    BalPenBar *pen_bar;
    GtkInscription *status;
};

void bal_picture_editor_refresh(BalPictureEditor *self);

/* Offers the sketch's picture to the owner. */
void bal_picture_editor_commit(BalPictureEditor *self, const char *label, guint gesture);

void bal_picture_editor_set_pen(BalPictureEditor *self, int field, int value);

/* Tells the user if the pen would change no colour. */
gboolean bal_picture_editor_check_pen(BalPictureEditor *self);

/* Hides the tools and commands that the picture's machine has no use for. */
void bal_picture_editor_offer_actions(BalPictureEditor *self);

/* Adds the "picture" actions, their keys and their buttons. */
void bal_picture_editor_add_actions(BalPictureEditor *self);
