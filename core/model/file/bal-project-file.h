/* The project file, which docs/reference/project-file.md describes. */
#pragma once

#include "bal-project.h"

#define BAL_PROJECT_FORMAT 2
#define BAL_PROJECT_SUFFIX ".baldosa"

/* The caller owns the project or the text that is returned. Errors name the line, or the part of the project. */
BalProject *bal_project_parse(GBytes *text, GError **error);
char *bal_project_to_text(const BalProject *project);

BalProject *bal_project_load(const char *path, GError **error);
gboolean bal_project_save(const BalProject *project, const char *path, GError **error);

/* The same, also giving the checksum of the file's bytes as bal_disk_checksum() would. */
BalProject *bal_project_load_summed(const char *path, char **checksum, GError **error);
gboolean bal_project_save_summed(const BalProject *project, const char *path, char **checksum, GError **error);
