/* The engines whose games can be written back. */
#pragma once

#include "bal-engine.h"

/* NULL where none has that name. */
const BalEngine *bal_engine_find(const char *name);

/* NULL without a master, or with one that only a later Baldosa knows. */
const BalEngine *bal_project_get_engine(const BalProject *project);
