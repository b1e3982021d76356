/* Shares the eight property bits out among the names that a file gives its tiles. */
#pragma once

#include "bal-importer.h"

/* Asks for a property bit called `name` on a tile. Bits are shared out once all names are known. */
void bal_imported_flag_tile(BalImported *imported, BalId tile, const char *name);
/* Whether the draft has a bit of that name or meaning already. */
gboolean bal_imported_knows_flag(const BalImported *imported, const char *name);
void bal_imported_settle_flags(const BalSource *source, BalImported *imported);
