/* Appends files to a Spectrum tape in the .tap format. A name is ASCII, and only its first ten characters count. */
#pragma once

#include <glib.h>

/* BASIC's copy of the paging port. On a +2A or +3 the ROM's interrupt writes it to the port in every frame. */
enum { BAL_BANKM = 23388 };

/* What the paging port holds while a BASIC program runs: bank 0, the normal screen and the 48K ROM. */
enum { BAL_BASIC_PAGING = 16 };

/* A BASIC program that starts itself: it keeps the memory from `ram` up, loads the next block of code and calls
 * `start`. Any further blocks are for that code to load. `screen` is NULL, or the bytes of a loading screen, which
 * follows the program on the tape; the code must then begin above `ram`. */
void bal_tape_add_loader(GString *tape, const char *name, int ram, int start, GBytes *screen);

/* One that loads a block of code into each of the banks that have a bit, from the lowest, and then the next program. */
void bal_tape_add_bank_loader(GString *tape, const char *name, int banks);

void bal_tape_add_code(GString *tape, const char *name, int address, GBytes *code);

/* A block with no header. */
void bal_tape_add_data(GString *tape, GBytes *data);
