#pragma once

#include "bal-engine.h"

void bal_mk1_check(const BalProject *project, GArray *findings);
