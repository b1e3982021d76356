/* The user's own settings, as against a project's: settings.ini in the user's configuration folder. */
#pragma once

#include <glib.h>

/* Empty where there is no such file yet. */
GKeyFile *bal_preferences_load(void);
gboolean bal_preferences_save(GKeyFile *preferences, GError **error);
