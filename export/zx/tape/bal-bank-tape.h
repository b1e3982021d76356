/* The ways in which rooms get from a tape into the 128K's banks. */
#pragma once

#include "bal-listing.h"

gboolean bal_zx_has_banks(const BalListing *listing);

/* For each bank in use, its value for the paging port and its size; and then bank 0 with no size. */
void bal_zx_list_banks(BalUnit *unit, const BalListing *listing, gboolean with_rooms);

/* Code that loads what bal_zx_add_bank_blocks() puts on the tape, and then jumps to the label `next`. */
void bal_zx_add_bank_loader(BalUnit *unit, const BalListing *listing, const char *next);
void bal_zx_add_bank_blocks(GString *tape, const BalListing *listing);

/* banks.tap, to go before any program: it fills the banks, and loads that. It is empty on a Spectrum with no rooms in
 * banks, so that one recipe serves both machines; other machines get none. */
void bal_zx_add_bank_tape(const BalListing *listing, GTree *files);
