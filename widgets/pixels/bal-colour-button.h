/* Shows one colour and offers a fixed few. Emits "picked" with the index of the one that the user takes. */
#pragma once

#include "bal-video.h"

#include <adwaita.h>

#define BAL_TYPE_COLOUR_BUTTON (bal_colour_button_get_type())
G_DECLARE_FINAL_TYPE(BalColourButton, bal_colour_button, BAL, COLOUR_BUTTON, AdwBin)

/* `title` says what the colour is for. The functions give each choice's 0xRRGGBB and its name. */
void bal_colour_button_offer(BalColourButton *self, const char *title, int count, guint32 (*get_rgb)(int index),
                             const char *(*get_name)(int index));
void bal_colour_button_offer_machine(BalColourButton *self, const char *title, const BalMachine *machine);

void bal_colour_button_show(BalColourButton *self, guint32 rgb);

/* A plain patch of colour, for legends. */
GtkWidget *bal_swatch_new(guint32 rgb, int size);
void bal_swatch_show(GtkWidget *swatch, guint32 rgb);
