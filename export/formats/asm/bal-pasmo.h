/* Assembles units by running pasmo. */
#pragma once

#include "bal-listing.h"

/* Whether pasmo is installed: for failing before the slow search for the smallest encoding. */
gboolean bal_pasmo_check(GError **error);

/* Returns the bytes of the unit `name`, whatever syntax the project's settings choose. Appends pasmo's list of symbols
 * to `symbols`, unless that is NULL. */
GBytes *bal_pasmo_assemble(const BalListing *listing, const char *name, GString *symbols, GError **error);
