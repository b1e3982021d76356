/* SDCC's assembler has a syntax of its own. The routines have one source, which is translated as it is exported. */
#pragma once

#include <glib.h>

/* Takes lines in the subset that the other assemblers share. Labels and comments stay as they are. */
char *bal_sdas_translate(const char *source);
