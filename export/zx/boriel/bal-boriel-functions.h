/* The SUBs and FUNCTIONs of the Boriel file. Its compiler drops those that a game does not call. */
#pragma once

#include "bal-functions.h"

/* Appends text that has the default prefix. `names` is the set of the CONSTs that the file has. */
void bal_boriel_define_functions(GString *text, const BalListing *listing, const GArray *functions, GHashTable *names);
