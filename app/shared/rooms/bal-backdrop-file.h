/* Bringing a picture file into a project, for a background or a large graphic. */
#pragma once

#include "bal-project.h"

#include <gtk/gtk.h>

/* Adds the picture to `draft`, and shows any notes over `owner`. Returns BAL_NO_ID, having shown why, if it cannot. */
BalId bal_add_backdrop_from_file(gpointer owner, BalProject *draft, const char *path);
