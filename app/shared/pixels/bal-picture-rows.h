/* A list box whose rows are each a small picture and a name. */
#pragma once

#include "bal-sprite.h"

#include <gtk/gtk.h>

void bal_picture_rows_set_count(GtkListBox *list, int count);

/* `sprite` gives the picture, and may be NULL. */
void bal_picture_rows_show(GtkListBox *list, int number, const BalSprite *sprite, const char *name, gboolean is_chosen);
