/* Assembles a plan by running pasmo. */
#pragma once

#include "bal-folder.h"

/* Whether pasmo is installed: for failing before the slow search for the smallest encoding. */
gboolean bal_pasmo_check(GError **error);

/* Returns the bytes of the unit `name`, which has an origin, and sets `symbols` to pasmo's list of them. */
GBytes *bal_pasmo_assemble(const BalPlan *plan, const char *name, GBytes **symbols, GError **error);
GBytes *bal_pasmo_assemble_files(BalFiles *sources, const char *name, GBytes **symbols, GError **error);
