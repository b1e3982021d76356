/* Saving a picture for other programs. */
#pragma once

#include "bal-panel.h"

/* Asks `panel`'s user where to save a PNG that is called after `name`. Takes the bytes. */
void bal_save_png(gpointer panel, const char *title, const char *name, GBytes *png);
