/* Window sizes and panes that stay as the user left them. */
#pragma once

#include <gtk/gtk.h>

/* Gives an int or boolean property of `object` the value that it had under `key`, and notes any change for the next
 * time. */
void bal_remember(gpointer object, const char *property, const char *key);

/* Writes what has been noted to the user's settings. */
void bal_remember_save(void);
