/* Importing a game so that it can be written back, and importing it again in the same way. */
#pragma once

#include "bal-engine.h"

/* bal_import(), but a new project of an engine's whole game remembers its master, by absolute paths. */
BalProject *bal_import_game(const char *path, const BalImportOptions *options, BalImportReport *report, GError **error);

/* The options that a master was imported with. They borrow its texts, so its paths should be absolute. */
BalImportOptions bal_master_get_options(const BalMaster *master);

/* A copy with absolute paths, for a project whose file is `project_path`, which may be NULL. */
BalMaster *bal_master_resolve(const BalMaster *master, const char *project_path);

/* The reverse, in place. */
void bal_master_store(BalMaster *draft, const char *project_path);
