/* The ways in which rooms get from a tape into the 128K's banks. */
#pragma once

#include "bal-files.h"
#include "bal-listing.h"

/* For each bank in use, its value for the paging port and its size; and then bank 0 with no size. */
void bal_zx_list_banks(BalUnit *unit, const BalListing *listing, gboolean with_rooms);

/* Code that loads what bal_zx_add_bank_blocks() puts on the tape, and then jumps to the label `next`. */
void bal_zx_add_bank_loader(BalUnit *unit, const BalListing *listing, const char *next);
void bal_zx_add_bank_blocks(GString *tape, const BalListing *listing);

/* banks.tap, to go before any program: it fills the banks, and loads that. It is empty on a Spectrum with no rooms in
 * banks, so that one recipe serves both machines. */
void bal_zx_add_bank_tape(const BalListing *listing, BalFiles *files);

/* The Spectrum's BalBasicLoading. The file is code.tap, and the banks that follow on it load at the first USR. */
BalUnit *bal_zx_new_usr_loader(const BalListing *listing);
void bal_zx_add_code_tape(const BalListing *listing, GBytes *code, BalFiles *files);
