/* The project file's "master". */
#pragma once

#include "bal-project-lists.h"

void bal_add_master_to_json(const BalProject *project, json_t *root);

/* After the assets. The origins of things that are gone are dropped, since their ids may be given out again. */
gboolean bal_take_master(const BalProjectReader *reader, json_t *root, GError **error);
