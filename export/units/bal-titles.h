/* Rooms' titles as a game shows them. */
#pragma once

#include "bal-project.h"

gboolean bal_project_exports_titles(const BalProject *project);

/* A room's title in the machine's characters. Adds a sentence to `notes` where one must stand in for another. */
char *bal_encode_title(const BalProject *project, int number, GPtrArray *notes);
