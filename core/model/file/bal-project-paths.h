/* The paths that a project holds, which lead from its own file. `project_path` is NULL while it has none. */
#pragma once

#include "bal-project.h"

/* The absolute path that `stored` stands for. With no file, it leads from the home folder. */
char *bal_path_resolve(const char *project_path, const char *stored);

/* The reverse: relative, with / between folders. It stays absolute with no file, or on another drive. */
char *bal_path_store(const char *project_path, const char *absolute);

/* For a project read from `from` that is to be saved as `to`: makes its links lead to the same files. An export folder
 * inside the project's own goes along with the project, and any other stays where it is. */
void bal_project_move_links(BalProject *draft, const char *from, const char *to);
