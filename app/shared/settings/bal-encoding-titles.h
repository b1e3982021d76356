/* The ways of packing a room, in a designer's words. */
#pragma once

#include <gtk/gtk.h>

const char *bal_encoding_get_title(const char *encoding);

/* Makes a drop-down or combo row offer “Automatic” and then every encoding. Any other name shows as automatic. */
void bal_encoding_choice_show(gpointer chooser, const char *encoding);

/* NULL for automatic. */
const char *bal_encoding_choice_get(gpointer chooser);
